"""What coins are weighed on: which weighings are legal, and what each may show in a world."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter
from typing import ClassVar

from equipoise.coins.model.checks import is_whole
from equipoise.coins.model.weighing import OUTCOMES, SCALE_NAMES, Log, Outcome, Weighing
from equipoise.coins.model.worlds import Fakes, Listed, World
from equipoise.core.arrays import native
from equipoise.core.numerals import plain
from equipoise.errors import InputError, excerpt

GRAMS = 10
"""What a genuine coin weighs where a digital scale is drawn. A fake is a gram off."""


@dataclass(frozen=True)
class Instrument(ABC):
    pan: int | None = None
    """The most coins on a pan."""
    each: int = 1
    """How many like coins each number stands for: more than one makes it a bag."""
    scales: int = 1
    broken: bool = False
    """Whether one of the scales answers anything."""
    lies: int = 0
    """How many outcomes in all may be false."""
    name: ClassVar[str]
    all_outcomes: ClassVar[tuple[Outcome, ...]] = ()
    """Every outcome there is, if they are few."""

    @property
    def reliable(self) -> bool:
        return not self.broken and not self.lies

    @property
    def scale_names(self) -> str:
        return SCALE_NAMES[: self.scales]

    @abstractmethod
    def truths(self, worlds: Iterable[World], weighing: Weighing) -> list[Outcome]:
        """What a sound scale shows in each world."""

    def truth(self, world: World, weighing: Weighing) -> Outcome:
        return self.truths([world], weighing)[0]

    @abstractmethod
    def read_outcome(self, value: object) -> Outcome:
        """An outcome that a person or a program gives, checked."""

    @abstractmethod
    def most_outcomes(self, worlds: Fakes | Listed) -> int:
        """No weighing has more different outcomes in these worlds."""

    def may_lie(self, world: World, scale: int, told: int) -> bool:
        """Whether this scale may show something false in this world, after `told` lies."""
        return world.broken == scale or told < self.lies

    def after_lie(self, state: int, scale: int) -> int | None:
        """What must be remembered of the lies once this scale tells another; None if it cannot.

        That is 0 until the first, and then 1 + the broken scale, or else the number of lies.
        """
        if self.broken:
            return scale + 1 if state in (0, scale + 1) else None
        return state + 1 if state < self.lies else None

    def lies_told(self, world: World, log: Log) -> int:
        """How many of these outcomes are false in this world."""
        return sum(self.truth(world, weighing) != seen for weighing, seen in log)

    def fits(self, world: World, log: Log) -> bool:
        """Whether these outcomes could all be seen in this world."""
        false = (made for made, seen in log if self.truth(world, made) != seen)
        return all(self.may_lie(world, made.scale, told) for told, made in enumerate(false))

    def sort(
        self, cases: Sequence[tuple[World, int]], weighing: Weighing
    ) -> dict[Outcome, list[tuple[World, int]]]:
        """Worlds, each with its number of lies so far, under each outcome that they may give."""
        parts: dict[Outcome, list[tuple[World, int]]] = {}
        truths = self.truths(map(itemgetter(0), cases), weighing)
        for case, truth in zip(cases, truths, strict=True):
            world, told = case
            parts.setdefault(truth, []).append(case)
            if self.may_lie(world, weighing.scale, told):
                for lie in self.all_outcomes:
                    if lie != truth:
                        parts.setdefault(lie, []).append((world, told + 1))
        return {outcome: parts[outcome] for outcome in sorted(parts)}

    def check(self, weighing: Weighing) -> None:
        """Refuse a weighing that cannot be made on this instrument."""
        self.read_scale(weighing.scale)
        for bag, count in weighing.repeats.items():
            if self.each == 1:
                raise InputError("coins.error.repeated", coin=str(bag))
            if count > self.each:
                raise InputError("coins.error.bag", bag=str(bag), each=self.each, count=count)
        if self.pan is not None and weighing.size > self.pan:
            raise InputError("coins.error.pan", most=self.pan, count=weighing.size)

    def read_scale(self, scale: object) -> int:
        if is_whole(scale) and 0 <= scale < self.scales:
            return scale
        allowed = list(range(self.scales))
        raise InputError(
            "coins.error.scale", value=excerpt(scale), allowed=allowed, count=len(allowed)
        )


class Balance(Instrument):
    """Two pans with equally many coins."""

    name = "balance"
    all_outcomes = OUTCOMES

    def truths(self, worlds: Iterable[World], weighing: Weighing) -> list[Outcome]:
        return ["<" if total < 0 else ">" if total else "=" for total in weighing.totals(worlds)]

    def read_outcome(self, value: object) -> Outcome:
        if isinstance(value, str) and value in OUTCOMES:
            return OUTCOMES[OUTCOMES.index(value)]
        raise InputError("coins.error.outcome", value=excerpt(value))

    def most_outcomes(self, worlds: Fakes | Listed) -> int:
        return len(OUTCOMES)

    def check(self, weighing: Weighing) -> None:
        left, right = weighing.pans
        if both := left & right:
            raise InputError("coins.error.both_pans", coin=str(both.first))
        if not left and not right:
            raise InputError("coins.error.empty")
        super().check(weighing)
        if weighing.load(0) != weighing.load(1):
            raise InputError("coins.error.unequal", left=weighing.load(0), right=weighing.load(1))


class DigitalScale(Instrument):
    """One pan, and it shows the weight."""

    name = "digital"

    def truths(self, worlds: Iterable[World], weighing: Weighing) -> list[Outcome]:
        return list(map(plain, weighing.totals(worlds)))

    def read_outcome(self, value: object) -> Outcome:
        number = native(value)
        if is_whole(number) or isinstance(number, Fraction):
            return plain(number)
        raise InputError("coins.error.reading", value=excerpt(value))

    def most_outcomes(self, worlds: Fakes | Listed) -> int:
        return max(2, self.each * worlds.spread(self.pan or worlds.n) + 1)

    def check(self, weighing: Weighing) -> None:
        if weighing.pans[1]:
            raise InputError("coins.error.one_pan")
        if not weighing.pans[0]:
            raise InputError("coins.error.empty_scale")
        super().check(weighing)


INSTRUMENTS: dict[str, type[Balance | DigitalScale]] = {
    "balance": Balance,
    "digital": DigitalScale,
}


def grams(weighing: Weighing, outcome: Outcome) -> int:
    """A digital scale's outcome as the page shows it."""
    return GRAMS * weighing.size + int(outcome)


def outcome_of_grams(weighing: Weighing, shown: int) -> int:
    return shown - GRAMS * weighing.size
