"""One fake that may be heavy or light, among twelve coins and among thirteen."""

from typing import TypedDict

from equipoise import coins
from equipoise.app.coins.shared.parts import Runs, runs
from equipoise.app.learn import cases
from equipoise.app.operations import operation
from equipoise.coins import CoinSet, Outcome, Puzzle, Weighing
from equipoise.core.params import Params

OPENING: list[tuple[str, dict[str, str]]] = [("twelve_coins.open", {})]


_WEIGHINGS = 3


class Invention(TypedDict):
    """A position in which the reader makes up the next weighing."""

    coins: int
    cases: list[cases.Case]
    outcomes: list[list[Outcome]]
    """For each case, the outcome with its fake left out, on the left and on the right."""
    room: int
    solution: tuple[Runs, Runs]


class TwelveCoins(TypedDict):
    twelve: cases.Openings
    tipped: Invention
    level: Invention
    thirteen: cases.Openings
    spare: Invention


@operation
def open_(_: Params) -> TwelveCoins:
    twelve = coins.puzzle("odd", 12)
    return {
        "twelve": cases.openings(twelve, _WEIGHINGS),
        "tipped": _invention(twelve, [">"]),
        "level": _invention(twelve, ["="]),
        "thirteen": cases.openings(coins.puzzle("odd", 13), _WEIGHINGS),
        "spare": _invention(coins.puzzle("odd", 13, spare=1), []),
    }


def _invention(puzzle: Puzzle, seen: list[Outcome]) -> Invention:
    strategy = cases.by_rule(puzzle, "mixed-pans")
    *made, ours = (cases.weighing_at(strategy, seen[:count]) for count in range(len(seen) + 1))
    log = tuple(zip(made, seen, strict=True))
    left = [world for world in puzzle.every_world() if puzzle.instrument.fits(world, log)]
    outcomes = []
    for world in left:
        fake = CoinSet.of(world.coins)
        one, other, _ = (puzzle.all_coins - fake).deal(1, 1)
        places = (Weighing(one, other), Weighing(fake, other), Weighing(one, fake))
        outcomes.append([coins.weigh(puzzle, world, weighing) for weighing in places])
    return {
        "coins": len(puzzle.all_coins),
        "cases": list(map(cases.case, left)),
        "outcomes": outcomes,
        "room": puzzle.results(_WEIGHINGS - len(seen) - 1),
        "solution": (runs(ours.left), runs(ours.right)),
    }
