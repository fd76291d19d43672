"""The record that describes a kind of puzzle, and one puzzle of that kind."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import comb
from typing import NamedTuple

from equipoise.coins.model.checks import is_whole
from equipoise.coins.model.coin_set import CoinSet
from equipoise.coins.model.tree import Plan
from equipoise.coins.model.weighing import DIRECTIONS, Direction, Verdict, Weighing, World, opposite
from equipoise.core import limits
from equipoise.core.arrays import native
from equipoise.core.jobs import Job
from equipoise.errors import InputError, excerpt
from equipoise.words import Message


class Option(NamedTuple):
    """A setting: a switch if its default is a bool, else a whole number in a range."""

    name: str
    default: int
    least: int = 0
    most: int = 1

    @property
    def is_flag(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def label(self) -> Message:
        return Message(f"coins.option.{self.name}")


class Preset(NamedTuple):
    """A classic. `items` is what its story weighs."""

    name: str
    n: int
    options: Mapping[str, int] = {}
    items: str = "coins"

    @property
    def title(self) -> Message:
        return Message(f"coins.preset.{self.name}")


class Rules(NamedTuple):
    """Which worlds are possible, and what has to be found out."""

    question: Message
    fakes: range = range(1, 2)
    """How many coins may differ from the rest."""
    directions: tuple[Direction, ...] = ("light",)
    """Which way they may differ, all alike."""
    spare: int = 0
    """Coins known to be genuine, numbered from n + 1."""
    scales: int = 1
    broken: bool = False
    """Whether one of the scales answers anything."""
    asks_direction: bool = False
    subject: int | None = None
    """If set, only this coin's direction is asked for, and no coin counts as genuine."""


class Way(NamedTuple):
    """A strategy by rule. `plan` gives None for a puzzle that it does not serve."""

    name: str
    plan: Callable[["Puzzle"], Plan | None]
    from_article: bool = False


class Bound(NamedTuple):
    """So many weighings are needed, and this is why."""

    weighings: int
    reason: Message


class Kind(NamedTuple):
    """All that the page, the command and the tests need to know about a kind of puzzle."""

    name: str
    rules: Callable[[int, Mapping[str, int]], Rules]
    """From n and the options. It raises InputError if they do not go together."""
    default_n: int
    sizes: range = range(1, limits.COINS + 1)
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    ways: tuple[Way, ...] = ()
    """With none, search finds the strategy, so `rules` must keep the worlds few enough to list."""
    bound: Callable[["Puzzle"], Bound | None] | None = None
    """A proof that may beat counting the answers. It raises Unsolvable if there is no strategy."""
    search: Callable[["Puzzle", int], Job[Plan | Bound | None]] | None = None
    """A faster search of its own, within so many weighings. None means that it is too large."""

    @property
    def title(self) -> Message:
        return Message(f"coins.kind.{self.name}.title")

    @property
    def summary(self) -> Message:
        return Message(f"coins.kind.{self.name}.summary")


class AnswerShape(NamedTuple):
    """What a person picks to give an answer: how many coins (0 is "no fake"), and a direction."""

    least: int
    most: int
    direction: bool
    subject: int | None


@dataclass(frozen=True, repr=False)
class Puzzle:
    """One puzzle, made by `coins.puzzle`. It checks what people weigh, hide and answer."""

    record: Kind
    n: int
    options: Mapping[str, int]
    rules: Rules

    @property
    def kind(self) -> str:
        return self.record.name

    @property
    def suspects(self) -> CoinSet:
        return CoinSet.span(1, self.n)

    @property
    def spares(self) -> CoinSet:
        return CoinSet.span(self.n + 1, self.n + self.rules.spare)

    @property
    def all_coins(self) -> CoinSet:
        return CoinSet.span(1, self.n + self.rules.spare)

    @property
    def answer_shape(self) -> AnswerShape:
        rules = self.rules
        least, most = (0, 0) if rules.subject else (rules.fakes[0], rules.fakes[-1])
        return AnswerShape(least, most, rules.asks_direction, rules.subject)

    @property
    def answer_count(self) -> int:
        """How many different answers a strategy must be able to give."""
        if self.rules.subject:
            return len(DIRECTIONS)
        directions = len(self.rules.directions) if self.rules.asks_direction else 1
        return sum(comb(self.n, k) * (directions if k else 1) for k in self.rules.fakes)

    def answer(self, world: World) -> Verdict:
        """The whole truth about what is asked, in this world."""
        subject = self.rules.subject
        if subject is None or world.direction is None:
            return Verdict(world.coins, world.direction)
        direction = world.direction if subject in world.coins else opposite(world.direction)
        return Verdict(frozenset({subject}), direction)

    def is_right(self, verdict: Verdict, world: World) -> bool:
        truth = self.answer(world) if self.rules.subject else world
        excused = verdict.direction is None and not self.rules.asks_direction
        return verdict.coins == truth.coins and (excused or verdict.direction == truth.direction)

    def weighing(self, left: Iterable[int], right: Iterable[int], scale: int = 0) -> Weighing:
        """A weighing that can be made, or InputError saying why it cannot."""
        last = self.n + self.rules.spare
        one, other = _read_coins(left, last), _read_coins(right, last)
        if both := one & other:
            raise InputError("coins.error.both_pans", coin=str(both.first))
        if not one and not other:
            raise InputError("coins.error.empty")
        if len(one) != len(other):
            raise InputError("coins.error.unequal", left=len(one), right=len(other))
        return Weighing(one, other, self._read_scale(scale))

    def world(
        self, coins: Iterable[int], direction: str | None = None, broken: int | None = None
    ) -> World:
        """A hidden truth of a person's choice. The direction may be left out if only one fits."""
        fakes = self._read_fakes(coins)
        if self.rules.broken and broken is None:
            raise InputError("coins.error.broken_missing")
        if not self.rules.broken and broken is not None:
            raise InputError("coins.error.none_broken")
        return World(
            fakes,
            self._read_direction(direction, self.rules.directions, True) if fakes else None,
            None if broken is None else self._read_scale(broken),
        )

    def verdict(self, coins: Iterable[int] = (), direction: str | None = None) -> Verdict:
        """A person's answer, checked to have the shape that the question asks for."""
        rules = self.rules
        if rules.subject:
            if set(_read_coins(coins, self.n)) - {rules.subject}:
                raise InputError("coins.error.subject", coin=rules.subject)
            named, allowed = frozenset({rules.subject}), DIRECTIONS
        else:
            named, allowed = self._read_fakes(coins), rules.directions
        if not named:
            return Verdict(named)
        return Verdict(named, self._read_direction(direction, allowed, rules.asks_direction))

    def _read_fakes(self, coins: Iterable[int]) -> frozenset[int]:
        fakes, allowed = _read_coins(coins, self.n + self.rules.spare), self.rules.fakes
        if spare := fakes & self.spares:
            raise InputError("coins.error.spare", coin=str(spare.first))
        if len(fakes) in allowed:
            return frozenset(fakes)
        if len(allowed) == 1:
            raise InputError("coins.error.choose_exactly", wanted=allowed[0], count=len(fakes))
        raise InputError(
            "coins.error.choose_between", least=allowed[0], most=allowed[-1], count=len(fakes)
        )

    @staticmethod
    def _read_direction(
        value: str | None, allowed: tuple[Direction, ...], needed: bool
    ) -> Direction | None:
        for direction in allowed:
            if value == direction or (value is None and len(allowed) == 1):
                return direction
        if value is not None:
            raise InputError("coins.error.direction", value=excerpt(value), allowed=allowed)
        if needed:
            raise InputError("coins.error.direction_missing")
        return None

    def _read_scale(self, scale: object) -> int:
        if is_whole(scale) and 0 <= scale < self.rules.scales:
            return int(scale)
        allowed = list(range(self.rules.scales))
        raise InputError(
            "coins.error.scale", value=excerpt(scale), allowed=allowed, count=len(allowed)
        )

    def __hash__(self) -> int:
        return hash(repr(self))

    def __str__(self) -> str:
        return self.rules.question.text()

    def __repr__(self) -> str:
        changed = "".join(
            f", {option.name}={self.options[option.name]}"
            for option in self.record.options
            if self.options[option.name] != option.default
        )
        return f"coins.puzzle({self.kind!r}, {self.n}{changed})"


def check_puzzle(value: object) -> None:
    if not isinstance(value, Puzzle):
        raise InputError("coins.error.not_puzzle", value=excerpt(value))


def _read_coins(coins: object, last: int) -> CoinSet:
    if isinstance(coins, CoinSet) and coins.is_within(last):
        return coins
    if not isinstance(coins, Iterable) or isinstance(coins, str | bytes):
        raise InputError("coins.error.not_coins", value=excerpt(coins))
    seen: set[int] = set()
    for coin in map(native, coins):
        if not is_whole(coin) or not 1 <= coin <= last:
            raise InputError("coins.error.unknown_coin", value=excerpt(coin), last=last)
        if coin in seen:
            raise InputError("coins.error.repeated", coin=str(coin))
        seen.add(coin)
    return CoinSet.of(seen)
