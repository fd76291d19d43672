"""Half the coins heavy and half light: the group of coins like coin 1, doubling."""

from itertools import product
from typing import TypedDict

from equipoise import coins
from equipoise.app.coins.shared.parts import Runs, runs
from equipoise.app.learn import cases
from equipoise.app.operations import operation
from equipoise.coins import OUTCOMES, CoinSet, Node, Position, Strategy, Weighing
from equipoise.core.params import Params

OPENING: list[tuple[str, dict[str, str]]] = [("marked_coin.open", {})]


class Deal(TypedDict):
    counts: tuple[int, int, int]
    """The heavy coins on the left, on the right and left out."""
    outcome: cases.Tilt


class Doubling(TypedDict):
    """The first weighing, and what follows each outcome."""

    left: Runs
    right: Runs
    out: Runs
    after: dict[str, cases.Moment]
    weighings: int


class MarkedCoin(TypedDict):
    pair: list[list[cases.Tilt]]
    deals: list[Deal]
    sixteen: Doubling
    thirty_two: Doubling


@operation
def open_(_: Params) -> MarkedCoin:
    sixteen, thirty_two = (cases.by_rule(coins.puzzle("marked", n), "doubling") for n in (16, 32))
    return {
        "pair": cases.pair_outcomes(),
        "deals": _deals(sixteen),
        "sixteen": _doubling(sixteen),
        "thirty_two": _doubling(thirty_two),
    }


def _places(strategy: Strategy) -> tuple[CoinSet, CoinSet, CoinSet]:
    left, right = cases.weighing_at(strategy, []).pans
    return left, right, strategy.puzzle.suspects - left - right


def _deals(strategy: Strategy) -> list[Deal]:
    puzzle, (left, right, out) = strategy.puzzle, _places(strategy)
    deals: list[Deal] = []
    for a, b, c in product(range(len(left) + 1), range(len(right) + 1), range(len(out) + 1)):
        if a + b + c == puzzle.n // 2:
            world = puzzle.world(left.take(a) + right.take(b) + out.take(c))
            outcome = coins.weigh(puzzle, world, Weighing(left, right))
            deals.append({"counts": (a, b, c), "outcome": cases.tilt(outcome)})
    return deals


def _doubling(strategy: Strategy) -> Doubling:
    left, right, out = _places(strategy)

    def unfold(position: Position, alike: CoinSet) -> cases.Moment:
        seen = [outcome for _, outcome in position.log]
        tree = strategy.at(seen)
        here = cases.moment(strategy.puzzle, tree)
        here["alike"] = runs(alike)
        for outcome in OUTCOMES if isinstance(tree, Node) else ():
            weighing = cases.weighing_at(strategy, seen)
            after = position.after(weighing, outcome)
            tested = weighing.pans[1]
            # After a level first weighing, the two coins left out are alike.
            joined = out if tested & out else tested
            if after.count:
                grown = alike + joined if seen and outcome == "=" else alike
                here["after"][str(outcome)] = unfold(after, grown)
        return here

    return {
        "left": runs(left),
        "right": runs(right),
        "out": runs(out),
        "after": unfold(coins.start(strategy.puzzle), left.take(1))["after"],
        "weighings": strategy.weighings,
    }
