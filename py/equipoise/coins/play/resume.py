"""Plans for a game that is under way, found without search."""

from functools import lru_cache

from equipoise.coins.classics.lighter import thirds
from equipoise.coins.classics.odd import after_a_tip, before_a_tip, weighings_needed
from equipoise.coins.model.coin_set import EMPTY
from equipoise.coins.model.tree import Node, Plan, weighings_to_separate
from equipoise.coins.model.weighing import OUTCOMES, Outcome, Weighing
from equipoise.coins.positions.count_worlds import Tangled
from equipoise.coins.positions.counting import answers_left
from equipoise.coins.positions.position import Position
from equipoise.core.jobs import Job

_MIRRORED: dict[Outcome, Outcome] = {"<": ">", "=": "=", ">": "<"}


@lru_cache(maxsize=4)
def _after(position: Position, weighing: Weighing, outcome: Outcome) -> Position:
    return position.after(weighing, outcome)


def advance(position: Position, weighing: Weighing, outcome: Outcome) -> Job[Position]:
    """`Position.following`, so that a hint, the opponent and the game count an outcome once."""
    return _after(position, weighing, outcome).counting()


def best_for_one_fake(position: Position) -> Plan | None:
    """With one fake and a sound scale, a rule is optimal from every position. Otherwise None."""
    puzzle, rules = position.puzzle, position.puzzle.rules
    if rules.fakes[-1] != 1 or rules.broken or rules.subject:
        return None
    suspects = position.suspects()
    genuine = puzzle.all_coins - suspects
    weighings = weighings_to_separate(answers_left(position))
    if len(rules.directions) == 1:
        root = thirds(suspects, rules.directions[0])
    elif all(outcome == "=" for _, outcome in position.log):
        root = before_a_tip(rules, suspects, genuine)
        weighings = weighings_needed(rules, len(suspects), bool(genuine))
    else:
        light = next((each.coins for each in position.known() if "light" in each.may_be), EMPTY)
        root = after_a_tip(light, suspects - light, genuine + suspects)
    return Plan(root, weighings) if root else None


def resumed(plan: Plan, position: Position) -> Plan:
    """An earlier position's plan, less the weighings that have been made since.

    It holds whatever else was weighed, because more evidence only rules worlds out.
    """
    seen = {(w.pans[::-1], w.scale): _MIRRORED[outcome] for w, outcome in position.log}
    seen |= {(w.pans, w.scale): outcome for w, outcome in position.log}
    while isinstance(node := plan.root, Node):
        outcome = seen.get((node.weighing.pans, node.weighing.scale))
        if not (child := outcome and node.after(outcome)):
            break
        plan = Plan(child, plan.weighings - 1)
    return plan


def without_waste(plan: Plan, position: Position) -> Job[Plan]:
    """The plan from its first weighing whose outcome is still in doubt."""
    while isinstance(node := plan.root, Node):
        possible = []
        for outcome in OUTCOMES:
            try:
                if (yield from advance(position, node.weighing, outcome)).count:
                    possible.append(outcome)
            except Tangled:
                return plan
            if len(possible) > 1:
                return plan
        if not (child := node.after(possible[0])):
            break
        plan = resumed(Plan(child, plan.weighings - 1), position)
    return plan
