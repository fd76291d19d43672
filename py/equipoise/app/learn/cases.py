"""What the coin guides share: a puzzle's possibilities, and how weighings sort them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict, cast

from equipoise import coins
from equipoise.app.coins.shared.parts import Runs, runs
from equipoise.coins import OUTCOMES, Node, Outcome, Puzzle, Strategy, Weighing, World
from equipoise.words import Message

Tilt: TypeAlias = Literal["<", "=", ">"]


class Case(TypedDict):
    fakes: list[int]
    direction: str
    broken: int | None


class Opening(TypedDict):
    left: Runs
    right: Runs
    leaves: dict[str, list[int]]
    """For each outcome, the places of the cases that give it."""


class Openings(TypedDict):
    """Every size of first weighing."""

    cases: list[Case]
    weighings: list[Opening]
    room: int
    """The most cases that the later weighings can tell apart."""
    best: list[int]
    """The sizes of pan that leave no more than that."""


class Moment(TypedDict):
    """A strategy's next weighing and all that may follow it, or its verdict."""

    left: Runs
    right: Runs
    scale: int
    after: dict[str, "Moment"]
    verdict: Message | None
    cases: list[int]
    alike: Runs


class Walk(TypedDict):
    cases: list[Case]
    root: Moment
    weighings: int


def tilt(outcome: Outcome) -> Tilt:
    """The guides use no digital scale."""
    return cast(Tilt, outcome)


def case(world: World) -> Case:
    return {"fakes": sorted(world.coins), "direction": str(world.direction), "broken": world.broken}


def openings(puzzle: Puzzle, weighings: int) -> Openings:
    every, room = list(puzzle.every_world()), puzzle.results(weighings - 1)
    sizes = range(1, puzzle.n // 2 + 1)
    found: list[Opening] = []
    for size in sizes:
        left, right, _ = puzzle.suspects.deal(size, size)
        shown = [coins.weigh(puzzle, world, Weighing(left, right)) for world in every]
        leaves = {
            str(each): [at for at, seen in enumerate(shown) if seen == each] for each in OUTCOMES
        }
        found.append({"left": runs(left), "right": runs(right), "leaves": leaves})
    fullest = [max(map(len, opening["leaves"].values())) for opening in found]
    best = [size for size, most in zip(sizes, fullest, strict=True) if most <= room]
    return {"cases": list(map(case, every)), "weighings": found, "room": room, "best": best}


def pair_outcomes() -> list[list[Tilt]]:
    """Coin 1 against coin 2, by whether each is light."""
    puzzle = coins.puzzle("custom", 2, fakes=range(3))
    pair = Weighing([1], [2])
    return [
        [tilt(coins.weigh(puzzle, puzzle.world(one + two), pair)) for two in ([], [2])]
        for one in ([], [1])
    ]


def moment(puzzle: Puzzle, tree: Node | coins.Verdict) -> Moment:
    """One step, with nothing after it yet."""
    weighing = tree.weighing if isinstance(tree, Node) else Weighing([], [])
    return {
        "left": runs(weighing.left),
        "right": runs(weighing.right),
        "scale": weighing.scale,
        "after": {},
        "verdict": None if isinstance(tree, Node) else puzzle.say(tree),
        "cases": [],
        "alike": [],
    }


def walk(strategy: Strategy) -> Walk:
    """The whole tree, with the cases that reach each part of it."""
    puzzle = strategy.puzzle
    every = list(puzzle.every_world())

    def unfold(log: tuple[tuple[Weighing, Outcome], ...]) -> Moment | None:
        fitting = [at for at, world in enumerate(every) if puzzle.instrument.fits(world, log)]
        if not fitting:
            return None
        tree = strategy.at([outcome for _, outcome in log])
        here = moment(puzzle, tree)
        here["cases"] = fitting
        if isinstance(tree, Node):
            below = {str(each): unfold((*log, (tree.weighing, each))) for each in OUTCOMES}
            here["after"] = {outcome: child for outcome, child in below.items() if child}
        return here

    root = unfold(())
    assert root
    return {"cases": list(map(case, every)), "root": root, "weighings": strategy.weighings}


def by_rule(puzzle: Puzzle, way: str) -> Strategy:
    return next(strategy for strategy in coins.ways(puzzle) if strategy.way == way)


def weighing_at(strategy: Strategy, seen: Sequence[Outcome]) -> Weighing:
    tree = strategy.at(seen)
    assert isinstance(tree, Node)
    return tree.weighing
