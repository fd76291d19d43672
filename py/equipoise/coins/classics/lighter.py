"""One fake, known to be lighter (or known to be heavier)."""

from collections.abc import Mapping

from equipoise.coins.model.coin_set import CoinSet
from equipoise.coins.model.puzzle import Kind, Option, Preset, Puzzle, Rules, Way
from equipoise.coins.model.tree import Node, Plan, Tree, weighings_to_separate
from equipoise.coins.model.weighing import Direction, Outcome, Verdict, Weighing
from equipoise.words import Message


def thirds(suspects: CoinSet, direction: Direction = "light", scale: int = 0) -> Tree | None:
    """Weigh a third against a third: the outcome points to one of the three."""
    if len(suspects) < 2:
        return Verdict(frozenset(suspects), direction) if suspects else None
    third = (len(suspects) + 1) // 3
    left, right, aside = suspects.deal(third, third)
    up, down = (left, right) if direction == "light" else (right, left)

    def after(outcome: Outcome) -> Tree | None:
        return thirds({"<": up, "=": aside, ">": down}[outcome], direction, scale)

    why = Message("coins.why.thirds", suspects=len(suspects), pan=third, aside=len(aside))
    return Node(Weighing(left, right, scale), why, after)


def _plan(puzzle: Puzzle) -> Plan | None:
    root = thirds(puzzle.suspects, puzzle.rules.directions[0])
    return Plan(root, weighings_to_separate(puzzle.n)) if root else None


def _rules(n: int, options: Mapping[str, int]) -> Rules:
    direction: Direction = "heavy" if options["heavy"] else "light"
    return Rules(Message(f"coins.question.lighter.{direction}", n=n), directions=(direction,))


KIND = Kind(
    "lighter",
    _rules,
    default_n=8,
    options=(Option("heavy", False),),
    presets=(
        Preset("eight-balls", 8, {"heavy": True}, items="balls"),
        Preset("eight-coins", 8),
        Preset("twenty-seven", 27),
    ),
    ways=(Way("thirds", _plan, from_article=True),),
)
