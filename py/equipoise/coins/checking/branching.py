"""A person's plan as the one strategy tree. A branch that it leaves unfinished ends in a Fault."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from equipoise.coins.checking.verifier import Fault
from equipoise.coins.model.answers import Verdict, WhichPair
from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.tree import Node, Tree
from equipoise.coins.model.weighing import Outcome, Weighing
from equipoise.coins.positions.listed import ListedPosition
from equipoise.coins.positions.position import Position
from equipoise.coins.positions.starting import start
from equipoise.coins.text.plan_reader import MOST_WEIGHINGS, TypedPlan, step_after
from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.words import Message

MOST_PLACES = 25_000
"""The most weighings and answers in a plan that is unfolded whole."""

Chooser: TypeAlias = Callable[[Position], Weighing | Verdict | None]
"""A plan as a function. With None it stops, and the evidence must give the answer."""

_MOST_GRAMS_OFF = 300
_WHY = Message("coins.why.player")


class Twig(NamedTuple):
    """A place in a plan, and the tree from there on."""

    position: Position
    tree: Tree

    @property
    def is_open(self) -> bool:
        """Whether the plan stops here with more than one answer left."""
        return not isinstance(self.tree, Node) and self.position.verdict is None

    @property
    def is_faulty(self) -> bool:
        return isinstance(self.tree, Fault)


def following(plan: TypedPlan) -> Chooser:
    return lambda position: step_after(plan, position.log)


def until_settled(choose: Chooser) -> Chooser:
    """The same plan, without the weighings that come after the answer is certain."""
    return lambda position: None if position.verdict else choose(position)


def first_position(puzzle: Puzzle) -> Position:
    """Only a list of the worlds gives every reading of a digital scale, so use one if it fits."""
    position = start(puzzle)
    fits = not position.lists_outcomes and puzzle.world_count <= MOST_PLACES
    return ListedPosition(puzzle) if fits else position


def _ending(position: Position, said: Verdict | None) -> Verdict:
    """A plan's answer may leave out the direction, or give one that was not asked for."""
    proved, puzzle = position.verdict, position.puzzle
    if proved is None:
        return Fault(Message("coins.fault.open"))
    if said is None or said == proved or (proved.coins and said == Verdict(proved.coins)):
        return proved
    if not said.is_plain and said.coins and WhichPair().settled([*position.worlds()]) == said:
        return proved
    return Fault(Message("plan.wrong_answer", said=puzzle.say(said), proved=puzzle.say(proved)))


def tree_of_plan(position: Position, choose: Chooser) -> Tree:
    """The tree, unfolding only where it is walked."""
    weighing = choose(position)
    if not isinstance(weighing, Weighing):
        return _ending(position, weighing)

    def after(outcome: Outcome) -> Tree | None:
        later = position.after(weighing, outcome)
        return tree_of_plan(later, choose) if later.count else None

    return Node(weighing, _WHY, after, position.outcomes(weighing))


def _every_branch(position: Position, weighing: Weighing) -> Job[dict[Outcome, Position]]:
    if position.lists_outcomes:
        return (yield from position.branches(weighing))
    # The worlds are too many to list, so try each reading that so many fakes could give.
    most = min(
        weighing.size, position.puzzle.fakes.most * max(weighing.repeats.values(), default=1)
    )
    if most > _MOST_GRAMS_OFF:
        raise InputError("coins.error.many_readings")
    possible: dict[Outcome, Position] = {}
    for outcome in range(-most, most + 1):
        if (after := (yield from position.following(weighing, outcome))).count:
            possible[outcome] = after
    return possible


def unfolding(puzzle: Puzzle, choose: Chooser, most: int = MOST_PLACES) -> Job[list[Twig]]:
    """Every place that can be reached, in reading order. The plan is right if none is faulty."""
    twigs: list[Twig] = []

    def unfold(position: Position) -> Job[Tree]:
        yield None
        if len(twigs) >= most or len(position.log) > MOST_WEIGHINGS:
            raise InputError("plan.error.tree_size", most=most, deepest=MOST_WEIGHINGS)
        weighing = choose(position)
        if not isinstance(weighing, Weighing):
            twigs.append(Twig(position, _ending(position, weighing)))
            return twigs[-1].tree
        afters = yield from _every_branch(position, weighing)
        children: dict[Outcome, Tree] = {}
        node = Node(weighing, _WHY, children.get, list(afters))
        twigs.append(Twig(position, node))
        for outcome, after in afters.items():
            children[outcome] = yield from unfold(after)
        return node

    yield from unfold(first_position(puzzle))
    return twigs
