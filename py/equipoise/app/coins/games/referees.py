"""Who answers the player's weighings: the opponent, or a hidden fake if the link has `game=`."""

from typing import Literal, NamedTuple, Protocol

from equipoise import coins
from equipoise.app.cache import LARGE, cached
from equipoise.coins import Outcome, Position, Puzzle, Verdict, Weighing, World
from equipoise.coins.play.coach import Coach, Log
from equipoise.coins.play.estimating import EstimatingPosition
from equipoise.coins.play.game import rule_on
from equipoise.coins.play.resume import advance
from equipoise.core.jobs import Job, within
from equipoise.core.params import Params
from equipoise.errors import InputError

SECONDS_AN_OUTCOME = 0.5
_SECONDS_FOR_LUCK = 2

coach_for = cached(LARGE)(Coach)
"""Shared by the target, the opponent and the hints, so that they agree."""


Grade = Literal["proved", "lucky", "wrong", "unproved", "refuted"]


class Judgement(NamedTuple):
    grade: Grade
    shown: World
    doubt: World | None = None
    """For a lucky answer, a world in which it would have been wrong."""


class Referee(Protocol):
    def check(self, log: Log) -> Job[None]:
        """Refuse a log that this referee would not have given."""

    def weigh(self, position: Position, weighing: Weighing) -> Job[Outcome]:
        """What the scale shows."""

    def judge(self, position: Position, verdict: Verdict) -> Job[Judgement]:
        """The grade of this answer, and the world to show."""

    def allowed_luck(self, position: Position) -> Job[bool]:
        """Whether luck may have helped the player to get here."""


class Opponent:
    """It commits to nothing, and gives the worst outcome that fits some world."""

    def check(self, log: Log) -> Job[None]:
        """Any log that fits a world will do: a faster machine may have searched further."""
        yield None

    def weigh(self, position: Position, weighing: Weighing) -> Job[Outcome]:
        reply = yield from coach_for(position.puzzle).reply(position, weighing, SECONDS_AN_OUTCOME)
        return reply.outcome

    def judge(self, position: Position, verdict: Verdict) -> Job[Judgement]:
        possible, refutation = yield from rule_on(position, verdict)
        if refutation is None:
            return Judgement("proved", position.sample())
        return Judgement("unproved" if possible else "refuted", refutation)

    def allowed_luck(self, position: Position) -> Job[bool]:
        """A link can hold outcomes that this opponent would never have given."""
        return bool((yield from within(_SECONDS_FOR_LUCK, _has_a_kind_outcome(position))))


def _has_a_kind_outcome(position: Position) -> Job[bool]:
    """Whether some outcome is proved to leave fewer weighings to do than another would have."""
    coach = coach_for(position.puzzle)
    before: Position = EstimatingPosition(position.puzzle)
    for weighing, outcome in position.log:
        worst, exact = yield from coach.reply(before, weighing, SECONDS_AN_OUTCOME)
        after = yield from advance(before, weighing, outcome)
        if exact and worst != outcome:
            instead = yield from advance(before, weighing, worst)
            given = yield from coach.outlook(after, SECONDS_AN_OUTCOME)
            if given.most < (yield from coach.outlook(instead, SECONDS_AN_OUTCOME)).least:
                return True
        before = after
    return False


class HiddenFake:
    """One world, drawn from a seed before the first weighing."""

    def __init__(self, puzzle: Puzzle, seed: int) -> None:
        self._seed = seed
        self._world = Position(puzzle).sample(seed)

    def check(self, log: Log) -> Job[None]:
        for turn, (weighing, outcome) in enumerate(log):
            yield None
            if outcome != coins.weigh(self._world, weighing, self._seed, turn):
                raise InputError("play.error.altered", number=turn + 1)

    def weigh(self, position: Position, weighing: Weighing) -> Job[Outcome]:
        yield None
        return coins.weigh(self._world, weighing, self._seed, len(position.log))

    def judge(self, position: Position, verdict: Verdict) -> Job[Judgement]:
        if not position.puzzle.is_right(verdict, self._world):
            return Judgement("wrong", self._world)
        doubt = yield from position.witnessing(verdict)
        return Judgement("lucky" if doubt else "proved", self._world, doubt)

    def allowed_luck(self, position: Position) -> Job[bool]:
        yield None
        return True


def read_referee(params: Params, puzzle: Puzzle) -> Referee:
    if "game" not in params:
        return Opponent()
    return HiddenFake(puzzle, params.whole("game", 0, least=0))
