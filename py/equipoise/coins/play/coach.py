"""How many weighings a position still needs. The opponent and the hints both ask this."""

import time
from functools import cached_property
from math import inf
from typing import NamedTuple, TypeAlias

from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.tree import Plan
from equipoise.coins.model.weighing import OUTCOMES, Outcome, Unsolvable, Weighing
from equipoise.coins.play.resume import advance, best_for_one_fake, resumed, without_waste
from equipoise.coins.positions.count_worlds import Tangled
from equipoise.coins.positions.counting import fewest_by_counting
from equipoise.coins.positions.position import Position
from equipoise.coins.solver.improve import solving, ways
from equipoise.coins.solver.search import Search
from equipoise.core.jobs import Job, relayed, within

Log: TypeAlias = tuple[tuple[Weighing, Outcome], ...]

_REMEMBERED = 256


class Outlook(NamedTuple):
    """At least `least` more weighings are needed, and `plan` is the best way known."""

    least: int
    plan: Plan | None
    searched: float = 0
    """The longest search, in seconds, that has failed to close the gap."""

    @property
    def most(self) -> float:
        return self.plan.weighings if self.plan else inf

    @property
    def exact(self) -> bool:
        return self.least == self.most


class Reply(NamedTuple):
    """An outcome, and whether it is proved that no other is worse for the player."""

    outcome: Outcome
    exact: bool


class Coach:
    """Judges the positions of one puzzle, and remembers its plans so that advice stays on them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._outlooks: dict[Log, Outlook] = {}
        self._replies: dict[tuple[Log, Weighing], Reply] = {}

    def __reduce__(self) -> tuple[object, ...]:
        # Plans hold functions, which cannot be pickled, and they can be found again.
        return Coach, (self.puzzle,)

    def outlook(self, position: Position, seconds: float, enough: int = 0) -> Job[Outlook]:
        """Search for so long, or until a plan takes `enough` or fewer. May raise Unsolvable."""
        known = self._at_a_glance(position)
        if not known.exact and known.most > enough and seconds > known.searched:
            if position.log:
                known = yield from _improve(known, position, seconds, enough)
            else:
                known = yield from self._from_the_start(known, seconds)
        if len(self._outlooks) > _REMEMBERED:
            self._outlooks = {log: each for log, each in self._outlooks.items() if not log}
        self._outlooks[position.log] = known
        return known

    def advice(self, position: Position, seconds: float) -> Job[tuple[Plan, bool]]:
        """A plan to follow from here, and whether it is proved best. May raise Unsolvable."""
        known = yield from self.outlook(position, seconds)
        plan = known.plan or (yield from Search(position).any_plan())
        if plan.weighings > known.least:
            plan = yield from without_waste(plan, position)
        self._outlooks[position.log] = known._replace(plan=plan)
        return plan, plan.weighings == known.least

    def reply(self, position: Position, weighing: Weighing, seconds: float) -> Job[Reply]:
        """The outcome that leaves most weighings to do; among equals, the most worlds."""
        if remembered := self._replies.get((position.log, weighing)):
            return remembered
        afters: dict[Outcome, Position] = {}
        undecided = []
        for outcome in OUTCOMES:
            try:
                if (after := (yield from advance(position, weighing, outcome))).count:
                    afters[outcome] = after
            except Tangled as error:
                undecided.append(error)
        if not afters:
            raise undecided[0]
        try:
            if undecided or any(after.set_aside for after in afters.values()):
                reply = Reply(_fullest(afters), False)
            else:
                reply = yield from self._worst(afters, seconds)
        except Unsolvable:
            reply = Reply(_fullest(afters), True)
        if len(self._replies) > _REMEMBERED:
            self._replies.clear()
        self._replies[position.log, weighing] = reply
        return reply

    def _worst(self, afters: dict[Outcome, Position], seconds: float) -> Job[Reply]:
        if len(afters) == 1:
            return Reply(next(iter(afters)), True)
        outlooks: dict[Outcome, Outlook] = {}
        floor = 0
        for outcome in sorted(afters, key=lambda each: -afters[each].count):
            outlooks[outcome] = yield from self.outlook(afters[outcome], seconds, enough=floor)
            floor = max(floor, outlooks[outcome].least)
            yield None
        contenders = [o for o, each in outlooks.items() if each.most > floor or each.least == floor]
        worst = contenders[0]
        if not all(outlooks[each].exact for each in contenders):
            # Unsure, it at least never lets the player beat the counting bound.
            worst = max(contenders, key=lambda each: fewest_by_counting(afters[each]))
        others = max(each.most for outcome, each in outlooks.items() if outcome != worst)
        return Reply(worst, outlooks[worst].least >= others)

    @cached_property
    def _by_rule(self) -> list[Plan]:
        return [way.plan for way in ways(self.puzzle)]

    def _at_a_glance(self, position: Position) -> Outlook:
        if position.verdict:
            return Outlook(0, Plan(position.verdict, 0))
        by_rule, log = self._by_rule, position.log
        if best := best_for_one_fake(position):
            return Outlook(best.weighings, best)
        known = self._outlooks.get(log) or Outlook(fewest_by_counting(position), None)
        earlier = (self._outlooks.get(before) for before in (log, log[:-1], ()))
        plans = [*(each.plan for each in earlier if each and each.plan), *by_rule]
        plans = [resumed(plan, position) for plan in plans]
        return known._replace(plan=min(plans, key=lambda plan: plan.weighings, default=None))

    def _from_the_start(self, known: Outlook, seconds: float) -> Job[Outlook]:
        """What `solve` finds, so that hints do as well as it does."""
        best = yield from relayed(solving(self.puzzle, seconds), lambda _: None)
        plan = known.plan if known.most <= best.weighings else best.plan
        return Outlook(max(known.least, best.lower_bound), plan, seconds)


def _fullest(afters: dict[Outcome, Position]) -> Outcome:
    return max(afters, key=lambda each: (not afters[each].verdict, afters[each].count))


def _improve(known: Outlook, position: Position, seconds: float, enough: int) -> Job[Outlook]:
    deadline, search = time.monotonic() + seconds, Search(position)
    while search.is_feasible and not known.exact and known.most > enough:
        job = search.plan_within(known.plan.weighings - 1) if known.plan else search.any_plan()
        found = yield from within(deadline - time.monotonic(), job)
        if found is None:
            return known._replace(searched=seconds)
        if isinstance(found, Plan):
            known = known._replace(plan=found)
        else:
            known = known._replace(least=found.weighings)
    return known
