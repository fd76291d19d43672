"""The tasks, easiest first, and the one that a link names."""

from equipoise.app.code.square_tasks import CheckSquare, MakeSquares
from equipoise.app.code.task import Task
from equipoise.core.params import Params
from equipoise.squares.build.methods import METHODS

_LARGEST = 51

TASKS: dict[str, Task] = {
    "check-square": CheckSquare(),
    "odd-squares": MakeSquares(range(3, _LARGEST + 1, 2), "siamese", "odd-squares"),
    "orders-4k": MakeSquares(range(4, _LARGEST + 1, 4), "block-complement", "orders-4k"),
    "orders-4k-2": MakeSquares(range(6, _LARGEST + 1, 4), "lux", "orders-4k-2"),
}


def read_task(params: Params) -> Task:
    """One of `TASKS`, or `method` with the `method` to start from."""
    name = params.choice("task", [*TASKS, "method"])
    if name == "method":
        params.refuse_others(["task", "method"])
        method = METHODS[params.choice("method", list(METHODS))]
        return MakeSquares(list(filter(method.serves, range(3, _LARGEST + 1))), method.name)
    params.refuse_others(["task"])
    return TASKS[name]
