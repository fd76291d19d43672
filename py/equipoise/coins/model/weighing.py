"""The words that every coin puzzle is told in.

A *world* is one hidden truth. A *weighing* has an *outcome*. A *verdict* is an answer.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from equipoise.coins.model.coin_set import CoinSet
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

Outcome: TypeAlias = Literal["<", "=", ">"]
Direction: TypeAlias = Literal["light", "heavy"]

OUTCOMES: tuple[Outcome, ...] = ("<", "=", ">")
"""The left pan is lighter, the pans balance, the left pan is heavier."""

DIRECTIONS: tuple[Direction, ...] = ("light", "heavy")
SCALE_NAMES = "ABC"


def opposite(direction: Direction) -> Direction:
    return "heavy" if direction == "light" else "light"


def read_outcome(value: object) -> Outcome:
    for outcome in OUTCOMES:
        if value == outcome:
            return outcome
    raise InputError("coins.error.outcome", value=excerpt(value))


class Weighing:
    """Coins against coins on one scale. `Puzzle.weighing` makes a checked one.

    `.left` and `.right` are tuples; `.pans` holds the same coins as two stacks, which stay small.
    """

    def __init__(self, left: Iterable[int], right: Iterable[int], scale: int = 0) -> None:
        self.pans = CoinSet.of(left), CoinSet.of(right)
        self.scale = scale

    @cached_property
    def left(self) -> tuple[int, ...]:
        return tuple(self.pans[0])

    @cached_property
    def right(self) -> tuple[int, ...]:
        return tuple(self.pans[1])

    def message(self, name_scale: bool = False) -> Message:
        left, right = map(str, self.pans)
        if name_scale:
            return Message("coins.weigh_on", left=left, right=right, scale=SCALE_NAMES[self.scale])
        return Message("coins.weigh", left=left, right=right)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Weighing) and (self.pans, self.scale) == (other.pans, other.scale)

    def __hash__(self) -> int:
        return hash((self.pans, self.scale))

    def __str__(self) -> str:
        return self.message(name_scale=self.scale > 0).text()

    def __repr__(self) -> str:
        left, right = (repr(tuple(pan) if len(pan) <= 20 else pan) for pan in self.pans)
        return f"Weighing(left={left}, right={right}, scale={self.scale})"


@dataclass(frozen=True, slots=True)
class Verdict:
    """The coins named (none, if there is no fake) and their direction, when it is known."""

    coins: frozenset[int]
    direction: Direction | None = None

    def message(self) -> Message:
        if not self.coins:
            return Message("coins.verdict.none")
        named = [str(coin) for coin in sorted(self.coins)]
        return Message(f"coins.verdict.{self.direction or 'fake'}", coins=named, count=len(named))

    def __str__(self) -> str:
        return self.message().text()

    def __repr__(self) -> str:
        coins = f"{{{', '.join(map(str, sorted(self.coins)))}}}" if self.coins else "set()"
        return f"Verdict(coins={coins}, direction={self.direction!r})"


class World(NamedTuple):
    """The coins that differ from the rest, which way, and which scale answers anything."""

    coins: frozenset[int]
    direction: Direction | None
    broken: int | None = None


class Unsolvable(Exception):
    """No strategy can always give the answer. `.message` and `str()` say why."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
