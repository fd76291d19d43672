"""What is known after some weighings, for any puzzle of any size."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from equipoise.coins.model.checks import check_type
from equipoise.coins.model.coin_set import CoinSet
from equipoise.coins.model.puzzle import Puzzle, check_puzzle
from equipoise.coins.model.weighing import (
    Direction,
    Outcome,
    Verdict,
    Weighing,
    World,
    opposite,
    read_outcome,
)
from equipoise.coins.positions.count_worlds import Condition, Group, Tally, tallying
from equipoise.coins.positions.splits import load_pans, splits
from equipoise.core.jobs import Job, finish
from equipoise.errors import InputError


class Known(NamedTuple):
    """Coins that may each still be these, of "light", "genuine" and "heavy", in that order."""

    coins: CoinSet
    may_be: tuple[str, ...]


class _Case(NamedTuple):
    """All of a world but which coins are the fakes."""

    direction: Direction | None
    broken: int | None
    fakes: range


class Position:
    """The worlds that fit the weighings so far. `Position(puzzle)` is the start. Immutable.

    Its worlds are counted when first needed, which can take seconds. A job that has it from
    `following` or `counting` has done that in slices.
    """

    set_aside = 0
    """How many of the first weighings `count` and `known()` leave out. Only a game's may."""

    def __init__(
        self,
        puzzle: Puzzle,
        log: tuple[tuple[Weighing, Outcome], ...] = (),
        groups: Sequence[Group] | None = None,
    ) -> None:
        check_puzzle(puzzle)
        self.puzzle = puzzle
        self.log = log
        self._counted: dict[_Case, Tally] | None = None
        if groups is None:
            subject = CoinSet.of([puzzle.rules.subject] if puzzle.rules.subject else [])
            groups = [Group(coins) for coins in (subject, puzzle.suspects - subject) if coins]
        # Small groups first, and those weighed together side by side, keep the tallies small.
        self._groups = sorted(groups, key=lambda g: (len(g.coins), [not p for p in g.places]))

    def after(self, weighing: Weighing, outcome: str) -> Self:
        """The position once this has been seen. Its `count` is 0 if it cannot have been."""
        check_type(weighing, Weighing)
        left, right = self.puzzle.weighing(*weighing.pans, weighing.scale).pans
        groups = []
        for group in self._suspect_groups:
            on_left, on_right = group.coins & left, group.coins & right
            parts = (on_left, 1), (on_right, -1), (group.coins - on_left - on_right, 0)
            groups += [Group(coins, (*group.places, place)) for coins, place in parts if coins]
        return type(self)(self.puzzle, (*self.log, (weighing, read_outcome(outcome))), groups)

    def following(self, weighing: Weighing, outcome: str) -> Job[Self]:
        """`after` as a job."""
        return (yield from self.after(weighing, outcome).counting())

    def counting(self) -> Job[Self]:
        """This position, once its worlds are counted."""
        if self._counted is None:
            counted = {}
            for case in _cases(self.puzzle):
                if (tally := (yield from self._tally(case, self._groups))).count:
                    counted[case] = tally
            self._counted = counted
        yield None
        return self

    @property
    def count(self) -> int:
        """How many worlds are left."""
        return sum(tally.count for tally in self._tallies.values())

    @property
    def maybe_broken(self) -> list[int]:
        """The scales that may still be the broken one."""
        return sorted({case.broken for case in self._tallies if case.broken is not None})

    @cached_property
    def verdict(self) -> Verdict | None:
        """The answer, if the evidence proves it."""
        if not self.count:
            return None
        answer = self.puzzle.answer(self.sample())
        for verdict in answer, Verdict(answer.coins):
            if next(self._doubts(verdict), None) is None:
                return verdict
        return None

    def known(self) -> list[Known]:
        """Every coin, spares too, sorted by what it may be."""
        stacks: dict[tuple[str, ...], list[CoinSet]] = {}
        for at, group in enumerate(self._groups):
            stacks.setdefault(self._may_be(at), []).append(group.coins)
        if cleared := self._ungrouped():
            # With a subject, the coins that are not picked out are of the opposite kind.
            stacks.setdefault((self._plain(self.puzzle.rules.directions[0]),), []).append(cleared)
        known = [Known(CoinSet.join(parts), may_be) for may_be, parts in stacks.items()]
        return sorted(known, key=lambda each: each.coins.first)

    def suspects(self) -> CoinSet:
        """The coins that are fakes in some world that is left."""
        return CoinSet.join(group.coins for group in self._suspect_groups)

    def moves(self) -> Iterator[Weighing]:
        """One of each kind of weighing that the evidence can tell apart. There may be very many."""
        classes = [list(group.coins) for group in self._suspect_groups]
        genuine = self.puzzle.all_coins - self.suspects()
        for split in splits([len(coins) for coins in classes], len(genuine)) if classes else ():
            for scale in range(self.puzzle.rules.scales):
                yield load_pans(classes, split, genuine, scale)

    def worlds(self) -> Iterator[World]:
        """Every world that is left. Look at `count` first."""
        for case, tally in self._tallies.items():
            yield from (World(coins, case.direction, case.broken) for coins in tally.every())

    def sample(self, seed: int = 0) -> World:
        """One of the worlds left, all equally likely, the same for the same seed."""
        check_type(seed, int)
        if not self.count:
            raise InputError("coins.error.no_world")
        random = Random(seed)
        ticket = random.randrange(self.count)
        for case, tally in self._tallies.items():
            ticket -= tally.count
            if ticket < 0:
                return World(tally.draw(random), case.direction, case.broken)
        raise AssertionError

    def witness(self, against: Verdict) -> World | None:
        """A world that fits the evidence and makes this verdict wrong; None if it is proved."""
        return finish(self.witnessing(against))

    def witnessing(self, against: Verdict) -> Job[World | None]:
        """`witness` as a job."""
        check_type(against, Verdict)
        for case, groups in self._doubts(against):
            tally = yield from self._tally(case, groups)
            return World(tally.draw(Random(0)), case.direction, case.broken)
        return None

    def _doubts(self, verdict: Verdict) -> Iterator[tuple[_Case, list[Group]]]:
        """Cases, with groups so limited that there are worlds and the verdict fails in them all."""
        rules, named = self.puzzle.rules, CoinSet.of(verdict.coins)
        for case, tally in self._tallies.items():
            if rules.subject:
                wanted = named if verdict.direction == case.direction else CoinSet()
                asked = CoinSet.of([rules.subject])
                hopeless = verdict.direction is None or named != asked
            else:
                wanted, asked = named, self.puzzle.suspects
                excused = verdict.direction is None and not rules.asks_direction
                hopeless = verdict.direction != case.direction and not excused
            if hopeless or wanted & self._ungrouped():
                yield case, self._groups
            for at, (group, held) in enumerate(zip(self._groups, tally.held, strict=True)):
                fake, genuine = group.coins & wanted, (group.coins & asked) - wanted
                if fake and min(held) < len(group.coins):
                    yield case, self._supposing(at, fake.take(1), fakes=0)
                if genuine and max(held) > 0:
                    yield case, self._supposing(at, genuine.take(1), fakes=1)

    def _supposing(self, at: int, coin: CoinSet, fakes: int) -> list[Group]:
        group = self._groups[at]
        parts = Group(coin, group.places, fakes, fakes), Group(group.coins - coin, group.places)
        return [*self._groups[:at], *(p for p in parts if p.coins), *self._groups[at + 1 :]]

    def _ungrouped(self) -> CoinSet:
        return self.puzzle.all_coins - CoinSet.join(group.coins for group in self._groups)

    def _plain(self, direction: Direction | None) -> str:
        return opposite(direction) if direction and self.puzzle.rules.subject else "genuine"

    def _may_be(self, at: int) -> tuple[str, ...]:
        found: set[str | None] = set()
        for case, tally in self._tallies.items():
            if max(tally.held[at]) > 0:
                found.add(case.direction)
            if min(tally.held[at]) < len(self._groups[at].coins):
                found.add(self._plain(case.direction))
        return tuple(state for state in ("light", "genuine", "heavy") if state in found)

    @cached_property
    def _suspect_groups(self) -> list[Group]:
        return [
            group
            for at, group in enumerate(self._groups)
            if any(max(tally.held[at]) > 0 for tally in self._tallies.values())
        ]

    @property
    def _tallies(self) -> dict[_Case, Tally]:
        return finish(self.counting())._tallies if self._counted is None else self._counted

    def _tally(self, case: _Case, groups: Sequence[Group]) -> Job[Tally]:
        most = case.fakes[-1]
        conditions = [Condition([1] * len(groups), case.fakes[0], most)]
        for at, (weighing, outcome) in enumerate(self.log[self.set_aside :]):
            if weighing.scale != case.broken:
                surplus = surplus_limits(outcome, case.direction, most)
                if surplus[0] > surplus[1]:
                    return Tally([])
                conditions.append(Condition([group.places[at] for group in groups], *surplus))
        return (yield from tallying(groups, conditions))

    def __repr__(self) -> str:
        return f"<Position of {self.puzzle!r} after {''.join(seen for _, seen in self.log)!r}>"


def surplus_limits(outcome: Outcome, direction: Direction | None, most: int) -> tuple[int, int]:
    """How many more fakes the left pan held than the right, at the least and at the most."""
    if outcome == "=":
        return 0, 0
    return (1, most) if (outcome == "<") == (direction == "light") else (-most, -1)


def _cases(puzzle: Puzzle) -> Iterator[_Case]:
    rules = puzzle.rules
    some = range(max(1, rules.fakes.start), rules.fakes.stop)
    for broken in range(rules.scales) if rules.broken else [None]:
        for direction in rules.directions:
            yield _Case(direction, broken, some)
        if 0 in rules.fakes:
            yield _Case(None, broken, range(1))
