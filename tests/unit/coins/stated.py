"""Puzzles for the tests that every kind shares, and what each means, worked out afresh."""

from contextlib import suppress
from itertools import product
from random import Random

from equipoise import InputError, coins
from unit.minimax import Minimax
from unit.naive import all_worlds

_MOST_OF_A_KIND = 90


def _values(option):
    if option.choices:
        return option.choices
    numbers = {"flag": [0, 1], "limit": [None, 1, 2], "range": [1, 2, range(2), range(1, 3), "any"]}
    return numbers.get(option.form) or [k for k in (option.least, 2, 3, 1) if k <= option.most][:3]


def small_puzzles(kind, largest):
    """Every puzzle up to this size, or a seeded sample if the options make very many."""
    names, sizes = (
        [each.name for each in kind.options],
        [n for n in kind.sizes[:largest] if n <= largest],
    )
    chosen = list(product(sizes, *map(_values, kind.options)))
    most = len(chosen)
    if len(names) > 3:
        chosen, most = [each for each in chosen if each[0] <= 6], _MOST_OF_A_KIND
        Random(largest).shuffle(chosen)
    found = []
    for n, *values in chosen:
        with suppress(InputError):
            found.append(coins.puzzle(kind.name, n, **dict(zip(names, values, strict=True))))
        if len(found) == most:
            break
    return found


def answer_of(puzzle):
    """What the question asks of a tuple of weights."""
    return {
        "fakes": lambda world: tuple(map(bool, world)),
        "both": lambda world: world,
        "pair": lambda world: world,
        "direction": lambda world: max(world) + min(0, *world) if min(world) >= 0 else -1,
        "count": lambda world: sum(map(bool, world)),
        "subject": lambda world: world[0],
    }[puzzle.ask.name]


def minimax_of(puzzle):
    scale = puzzle.instrument
    worlds = sorted({world.weights(puzzle.last_coin) for world in all_worlds(puzzle)})
    how = scale.name == "digital", scale.pan, scale.each, scale.lies, scale.scales, scale.broken
    return Minimax(worlds, answer_of(puzzle), *how)


def made(puzzle, load, scale=0):
    """The package's form of one of the minimax's weighings."""
    left, right = ({c: k * side for c, k in enumerate(load, 1) if k * side > 0} for side in (1, -1))
    return puzzle.weighing(left, right, scale)


def load_of(weighing, coins_in_all):
    left, right = weighing.left, weighing.right
    return tuple(left.count(coin) - right.count(coin) for coin in range(1, coins_in_all + 1))


def is_tiny(puzzle):
    """Whether the minimax, which prunes nothing, is quick."""
    scale = puzzle.instrument
    weighings = (scale.each * (2 if scale.name == "balance" else 1) + 1) ** puzzle.last_coin
    return weighings <= (729 if scale.each == 1 else 256) and puzzle.world_count <= (
        22 if scale.reliable else 12 if scale.broken else 5
    )
