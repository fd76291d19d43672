"""Going on with an earlier plan, whatever else has been weighed since.

The plan still holds, because more evidence only rules worlds out.
"""

from equipoise.coins.model.tree import Node, Plan
from equipoise.coins.model.weighing import Log, Outcome
from equipoise.coins.positions.count_worlds import Tangled
from equipoise.coins.positions.position import Position
from equipoise.core.jobs import Job

_MIRRORED: dict[Outcome, Outcome] = {"<": ">", "=": "=", ">": "<"}


def resumed(plan: Plan, since: Log) -> Plan:
    """The plan, less those of its weighings that have been made since it was found."""
    unused = list(since)
    while isinstance(node := plan.root, Node):
        wanted = node.weighing
        for at, (made, outcome) in enumerate(unused):
            if made.scale == wanted.scale and made.repeats == wanted.repeats:
                if made.pans == wanted.pans[::-1]:
                    outcome = _MIRRORED[outcome]
                elif made.pans != wanted.pans:
                    continue
                # An outcome that was a lie must not be believed twice.
                del unused[at]
                break
        else:
            break
        if not (child := node.after(outcome)):
            break
        plan = Plan(child, plan.weighings - 1)
    return plan


def without_waste(plan: Plan, position: Position) -> Job[Plan]:
    """The plan from its first weighing whose outcome is still in doubt."""
    instrument = position.puzzle.instrument
    while isinstance(node := plan.root, Node) and position.lists_outcomes:
        try:
            outcome = instrument.truth(position.sample(), node.weighing)
            if len((yield from position.branches(node.weighing))) > 1:
                break
        except Tangled:
            break
        if not (child := node.after(outcome)):
            break
        plan = Plan(child, plan.weighings - 1)
    return plan
