"""The eight rotations and reflections of a square."""

from typing import NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]
"""A row and a column, counted from 0."""


class Orientation(NamedTuple):
    """Flip left to right if `flip`, then make `turns` quarter turns clockwise."""

    turns: int = 0
    flip: bool = False

    def then(self, other: "Orientation") -> "Orientation":
        """This followed by the other."""
        turns = -self.turns if other.flip else self.turns
        return Orientation((turns + other.turns) % 4, self.flip != other.flip)

    def inverse(self) -> "Orientation":
        return self if self.flip else Orientation(-self.turns % 4)

    def place(self, order: int, cell: Cell) -> Cell:
        """Where a cell goes. With `order` = n + 1 it maps the corners between cells instead."""
        row, column = cell
        if self.flip:
            column = order - 1 - column
        for _ in range(self.turns % 4):
            row, column = column, order - 1 - row
        return row, column

    def direction(self, move: Cell) -> Cell:
        """What becomes of a move of so many rows down and columns right."""
        return self.place(1, move)

    @property
    def transposes(self) -> bool:
        """Whether rows become columns."""
        return self.turns % 2 == 1


UPRIGHT = Orientation()
TURN = Orientation(turns=1)
FLIP = Orientation(flip=True)
ORIENTATIONS = tuple(Orientation(turns, flip) for flip in (False, True) for turns in range(4))
