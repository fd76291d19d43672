"""Plans in which each weighing depends on the outcomes before it."""

from collections.abc import Mapping
from typing import NamedTuple

from equipoise.coins.checking.judgement import onward, outcomes_of
from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Weighing
from equipoise.coins.positions.position import Position
from equipoise.coins.positions.starting import start
from equipoise.coins.text.plan_reader import MOST_WEIGHINGS
from equipoise.core.jobs import Job
from equipoise.errors import InputError, excerpt

MOST_FORKS = 400


class Twig(NamedTuple):
    """A place in a plan: a weighing, a settled answer, or an open branch that has neither."""

    position: Position
    weighing: Weighing | None

    @property
    def is_open(self) -> bool:
        return self.weighing is None and self.position.verdict is None


def unfolding(
    puzzle: Puzzle, plan: Mapping[str, Weighing], skip_unreached: bool = False
) -> Job[dict[str, Twig]]:
    """Every place that can be reached, by its outcomes, in reading order.

    `plan` maps outcomes such as "<=" to the next weighing. It is right if no twig is open.
    """
    if len(plan) > MOST_FORKS or any(len(path) >= MOST_WEIGHINGS for path in plan):
        raise InputError("plan.error.tree_size", most=MOST_FORKS, deepest=MOST_WEIGHINGS)
    twigs: dict[str, Twig] = {}
    waiting = [start(puzzle)]
    while waiting:
        position = waiting.pop()
        path = outcomes_of(position)
        weighing = None if position.verdict else plan.get(path)
        twigs[path] = Twig(position, weighing)
        if weighing:
            waiting += reversed((yield from onward(position, weighing)))
        yield None
    for path in () if skip_unreached else plan:
        if path not in twigs or twigs[path].weighing is None:
            raise InputError("plan.error.unreached", outcomes=excerpt(path))
    return twigs
