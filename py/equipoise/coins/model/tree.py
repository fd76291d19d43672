"""Decision trees that unfold only where they are walked."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from equipoise.coins.model.weighing import Outcome, Verdict, Weighing
from equipoise.words import Message


class Node(NamedTuple):
    """A weighing and the reason for it. `after(outcome)` is None if that cannot happen."""

    weighing: Weighing
    why: Message
    after: Callable[[Outcome], "Node | Verdict | None"]


Tree: TypeAlias = Node | Verdict


class Plan(NamedTuple):
    """A tree, and the number of weighings on its longest path."""

    root: Tree
    weighings: int


def weighings_to_separate(cases: int) -> int:
    """The least w with 3ʷ ≥ cases."""
    weighings = 0
    while 3**weighings < cases:
        weighings += 1
    return weighings
