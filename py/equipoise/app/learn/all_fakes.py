"""Finding every fake: the game of heaps with eight coins, and the better plan for six."""

from typing import TypedDict

from equipoise import coins
from equipoise.app.learn import cases
from equipoise.app.operations import operation
from equipoise.coins.play.heap_game import HeapGame
from equipoise.core.params import Params

OPENING: list[tuple[str, dict[str, str]]] = [("all_fakes.open", {})]


class HeapMove(TypedDict):
    outcome: cases.Tilt
    to: int
    heaps: list[list[int]]
    fakes: list[int]
    genuine: list[int]


class HeapTable(TypedDict):
    coins: int
    positions: list[dict[str, HeapMove]]
    """Every position that can be reached, with its moves under keys such as "0,3"."""
    weighings: int
    solution: list[int]


class AllFakes(TypedDict):
    pair: list[list[cases.Tilt]]
    heaps: HeapTable
    six: cases.Openings
    walk: cases.Walk


@operation
def open_(_: Params) -> AllFakes:
    six = coins.solve(coins.puzzle("all-fakes", 6))
    return {
        "pair": cases.pair_outcomes(),
        "heaps": _table(HeapGame(8)),
        "six": cases.openings(six.puzzle, six.weighings),
        "walk": cases.walk(six),
    }


def _table(game: HeapGame) -> HeapTable:
    reached = [game.start]
    positions = []
    for position in reached:
        moves: dict[str, HeapMove] = {}
        for left, right in game.moves(position):
            outcome, after, heaps, fakes, genuine = game.worst(position, (left, right))
            if after not in reached:
                reached.append(after)
            moves[f"{left},{right}"] = HeapMove(
                outcome=cases.tilt(outcome),
                to=reached.index(after),
                heaps=heaps,
                fakes=fakes,
                genuine=genuine,
            )
        positions.append(moves)
    solution: list[int] = []
    position = game.start
    while position.sizes:
        # The two smallest heaps, or the last heap and a genuine coin.
        left = max(len(position.sizes) - 2, 0)
        solution += [left, left + 1]
        position = game.worst(position, (left, left + 1)).position
    return {
        "coins": game.n,
        "positions": positions,
        "weighings": game.needed(game.start),
        "solution": solution,
    }
