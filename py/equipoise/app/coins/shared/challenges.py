"""The ladder's challenges, easiest first."""

from typing import NamedTuple, TypedDict

from equipoise import coins
from equipoise.app.coins.shared.puzzle_link import preset_link
from equipoise.coins import Puzzle
from equipoise.words import Message


class Challenge(NamedTuple):
    name: str
    kind: str
    n: int
    options: tuple[tuple[str, int], ...] = ()
    """Only those that differ from the default."""

    @property
    def puzzle(self) -> Puzzle:
        return coins.puzzle(self.kind, self.n, **dict(self.options))

    @property
    def link(self) -> dict[str, str]:
        options = {name: str(int(value)) for name, value in self.options}
        return {"kind": self.kind, "n": str(self.n), **options}

    @property
    def key(self) -> str:
        """Progress is kept under this. It names the puzzle, so the ladder may be reordered."""
        options = (f"{name}={int(value)}" for name, value in sorted(self.options))
        return ":".join([self.kind, str(self.n), *options])


CHALLENGES = (
    Challenge("three", "lighter", 3),
    Challenge("eight", "lighter", 8),
    Challenge("thirds", "lighter", 27),
    Challenge("either", "odd", 3),
    Challenge("pair", "k-fakes", 4),
    Challenge("friend", "odd", 4, (("spare", 1),)),
    Challenge("halves", "marked", 6),
    Challenge("twelve", "odd", 12),
    Challenge("thirteen", "odd", 13, (("direction", False),)),
    Challenge("gang", "all-fakes", 6),
    Challenge("seven", "k-fakes", 7),
    Challenge("liar", "broken-scale", 9),
)


_OFFERED = [
    *({"kind": name} for name in coins.KINDS),
    *(preset_link(kind, preset) for kind in coins.KINDS.values() for preset in kind.presets),
]
CLASSICS = _OFFERED + [each.link for each in CHALLENGES if each.link not in _OFFERED]
"""The values of every link that the gallery offers."""


class ChallengeCard(TypedDict):
    number: int
    key: str
    link: dict[str, str]
    title: Message
    tease: Message


class LadderPlace(ChallengeCard):
    next: ChallengeCard | None


def challenge_data(challenge: Challenge) -> ChallengeCard:
    return {
        "number": CHALLENGES.index(challenge) + 1,
        "key": challenge.key,
        "link": challenge.link,
        "title": Message(f"ladder.rung.{challenge.name}.title"),
        "tease": Message(f"ladder.rung.{challenge.name}.tease"),
    }


def place_on_ladder(puzzle: Puzzle) -> LadderPlace | None:
    """The challenge that this puzzle is, if any, with the one after it."""
    for challenge, following in zip(CHALLENGES, [*CHALLENGES[1:], None], strict=True):
        if challenge.puzzle == puzzle:
            after = challenge_data(following) if following else None
            return {**challenge_data(challenge), "next": after}
    return None
