"""The front page's two living figures, as scenes that it shows in turn."""

from collections.abc import Iterator

from equipoise import coins, squares
from equipoise.app.coins.shared.parts import known_data, weighing_data
from equipoise.app.operations import Data, operation
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.squares.model.lines import lines_of
from equipoise.squares.model.margins import margin
from equipoise.squares.model.sums import line_sums
from equipoise.words import Message

_ORDER = 5
_COINS = 12
_STORIES = 4

OPENING: list[tuple[str, dict[str, str]]] = [("home.open", {})]


@operation
def open_(_: Params) -> Job[Data]:
    square = squares.construct(_ORDER)
    sums = yield from line_sums(square)
    strategy = yield from coins.solving(coins.puzzle("odd", _COINS))
    return {
        "rows": [[str(number) for number in row] for row in square],
        "sums": [margin(total, square.constant) for total in sums.all()],
        "lines": list(_lines(square)),
        "weighings": [scene for seed in range(_STORIES) for scene in _story(strategy, seed)],
    }


def _lines(square: squares.Square) -> Iterator[Data]:
    for _, cells in lines_of(square.order):
        numbers = [square.cell(*cell) for cell in cells]
        yield {"cells": cells, "sum": f"{' + '.join(map(str, numbers))} = {sum(numbers)}"}


def _story(strategy: coins.Strategy, seed: int) -> Iterator[Data]:
    position = coins.Position(strategy.puzzle)
    run = coins.simulate(strategy, position.sample(seed))
    for number, step in enumerate(run.steps, 1):
        position = position.after(step.weighing, step.outcome)
        caption = Message("home.weighed", number=number, count=position.count)
        if number == len(run.steps):
            caption = Message("home.caught", number=number, verdict=run.verdict.message())
        load = {"outcome": step.outcome, "known": known_data(position)}
        yield {"load": {**weighing_data(step.weighing), **load}, "caption": caption}
