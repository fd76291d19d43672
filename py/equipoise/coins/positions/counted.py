"""A position whose worlds are counted and never listed, so that a million coins cost little.

Coins that have always been in the same places form a group. The worlds are split into cases by all
but which coins are the fakes, and `count_worlds` counts each case by the fakes in each group.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from equipoise.coins.model.answers import Verdict
from equipoise.coins.model.coin_set import EMPTY, CoinSet
from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Log, Outcome, Weighing
from equipoise.coins.model.worlds import Direction, Known, World
from equipoise.coins.positions.count_worlds import Condition, Group, Tally, tallying
from equipoise.coins.positions.position import Position, sorted_by_state
from equipoise.core.jobs import Job, finish


class _Case(NamedTuple):
    """All of a world but which coins are the fakes."""

    direction: Direction | None
    broken: int | None
    fakes: range


class CountedPosition(Position):
    def __init__(self, puzzle: Puzzle, log: Log = (), groups: Sequence[Group] = ()) -> None:
        super().__init__(puzzle, log)
        self._counted: dict[_Case, Tally] | None = None
        if not log:
            subject = CoinSet.of([puzzle.ask.subject] if puzzle.ask.subject else [])
            groups = [Group(coins) for coins in (subject, puzzle.suspects - subject) if coins]
        # Small groups first, and those weighed together side by side, keep the tallies small.
        self._groups = sorted(groups, key=lambda g: (len(g.coins), [-abs(p) for p in g.places]))

    def after(self, weighing: Weighing, outcome: Outcome | str) -> Self:
        log = self._logged(weighing, outcome)
        heaps, groups = weighing.heaps(), []
        for group in self._suspect_groups:
            parts = [(part, place) for place, heap in heaps if (part := group.coins & heap)]
            parts.append((group.coins - CoinSet.join(part for part, _ in parts), 0))
            groups += [Group(coins, (*group.places, place)) for coins, place in parts if coins]
        return type(self)(self.puzzle, log, groups)

    def counting(self) -> Job[Self]:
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
        return sum(tally.count for tally in self._tallies.values())

    @cached_property
    def answers(self) -> int:
        # Lower bounds rest on this, so worlds that are only estimated are not counted.
        ask, tallies = self.puzzle.ask, self._tallies
        if self.verdict or self.set_aside:
            return 1
        if not ask.names_coins:
            return 2
        if ask.name == "both" and self.puzzle.instrument.reliable:
            return self.count
        if self.puzzle.fakes.most == 1:
            some = len(self.suspects())
        else:
            some = max(
                (tally.count for case, tally in tallies.items() if case.direction), default=0
            )
        return some + any(case.direction is None for case in tallies)

    @cached_property
    def undisputed(self) -> int:
        cases = {case._replace(broken=None) for case in self._tallies}
        return max(finish(self._tally(case, self._groups)).count for case in cases)

    @property
    def maybe_broken(self) -> list[int]:
        return sorted({case.broken for case in self._tallies if case.broken is not None})

    @cached_property
    def verdict(self) -> Verdict | None:
        if not self.count:
            return None
        ask, world = self.puzzle.ask, self.sample()
        verdicts = dict.fromkeys([ask.truth(world), ask.demanded(world)])
        return next((each for each in verdicts if not any(self._doubts(each))), None)

    def known(self) -> list[Known]:
        rest = self.puzzle.fakes.rest
        states = [(self._ungrouped(), {rest})]
        for at, group in enumerate(self._groups):
            found = set()
            for case, tally in self._tallies.items():
                if max(tally.held[at]) > 0:
                    found.add(str(case.direction))
                if min(tally.held[at]) < len(group.coins):
                    found.add(rest)
            states.append((group.coins, found))
        return sorted_by_state(states)

    def worlds(self) -> Iterator[World]:
        for case, tally in self._tallies.items():
            yield from (World.of(coins, case.direction, case.broken) for coins in tally.every())

    def sample(self, seed: int = 0) -> World:
        random = self._random(seed)
        ticket = random.randrange(self.count)
        for case, tally in self._tallies.items():
            ticket -= tally.count
            if ticket < 0:
                return World.of(tally.draw(random), case.direction, case.broken)
        raise AssertionError

    def witnessing(self, against: Verdict) -> Job[World | None]:
        for case, groups in self._doubts(against):
            tally = yield from self._tally(case, groups)
            return World.of(tally.draw(Random(0)), case.direction, case.broken)
        return None

    def allows(self, verdict: Verdict) -> bool:
        puzzle = self.puzzle
        if puzzle.ask.names_coins:
            worlds = (World.of(verdict.coins, c.direction, c.broken) for c in self._tallies)
            fitting = (world for world in worlds if puzzle.instrument.fits(world, self.log))
            return any(puzzle.is_right(verdict, world) for world in fitting)
        if isinstance(count := verdict.answer, int):
            return any(self._holding(range(count, count + 1)))
        if puzzle.ask.subject:
            return self.verdict in (None, verdict)
        return any(case.direction == verdict.direction for case in self._tallies)

    def _doubts(self, verdict: Verdict) -> Iterator[tuple[_Case, list[Group]]]:
        """Cases, with groups so limited that there are worlds and the verdict fails in them all."""
        ask, named = self.puzzle.ask, CoinSet.of(verdict.coins)
        if ask.name == "count" and isinstance(count := verdict.answer, int):
            for others in range(count), range(count + 1, self.puzzle.n + 1):
                yield from ((case, self._groups) for case in self._holding(others))
            return
        for case, tally in self._tallies.items():
            if ask.subject:
                wanted = named if verdict.direction == case.direction else EMPTY
                asked = CoinSet.of([ask.subject])
                hopeless = verdict.direction is None or named != asked
            else:
                wanted, asked = named, self.puzzle.suspects if ask.names_coins else EMPTY
                excused = verdict.direction is None and ask.name == "fakes"
                hopeless = verdict.direction != case.direction and not excused
            if hopeless or wanted & self._ungrouped():
                yield case, self._groups
            for at, (group, held) in enumerate(zip(self._groups, tally.held, strict=True)):
                fake, genuine = group.coins & wanted, (group.coins & asked) - wanted
                if fake and min(held) < len(group.coins):
                    yield case, self._supposing(at, fake.take(1), fakes=0)
                if genuine and max(held) > 0:
                    yield case, self._supposing(at, genuine.take(1), fakes=1)

    def _holding(self, counts: range) -> Iterator[_Case]:
        """The cases that still have worlds when they are limited to these numbers of fakes."""
        for case in self._tallies:
            fakes = range(max(case.fakes.start, counts.start), min(case.fakes.stop, counts.stop))
            if fakes and finish(self._tally(case._replace(fakes=fakes), self._groups)).count:
                yield case._replace(fakes=fakes)

    def _supposing(self, at: int, coin: CoinSet, fakes: int) -> list[Group]:
        group = self._groups[at]
        parts = Group(coin, group.places, fakes, fakes), Group(group.coins - coin, group.places)
        return [*self._groups[:at], *(p for p in parts if p.coins), *self._groups[at + 1 :]]

    def _ungrouped(self) -> CoinSet:
        return self.puzzle.all_coins - CoinSet.join(group.coins for group in self._groups)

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


def surplus_limits(outcome: Outcome, direction: Direction | None, most: int) -> tuple[int, int]:
    """How many more fakes the left pan held than the right, at the least and at the most."""
    if not isinstance(outcome, str):
        fakes = -outcome if direction == "light" else outcome
        return -(-fakes // 1), fakes // 1
    if outcome == "=":
        return 0, 0
    return (1, most) if (outcome == "<") == (direction == "light") else (-most, -1)


def _cases(puzzle: Puzzle) -> Iterator[_Case]:
    fakes, instrument = puzzle.fakes, puzzle.instrument
    some = range(max(1, fakes.least), fakes.most + 1)
    for broken in range(instrument.scales) if instrument.broken else [None]:
        for direction in fakes.directions:
            yield _Case(direction, broken, some)
        if not fakes.least:
            yield _Case(None, broken, range(1))
