"""The squares of MATLAB's and Octave's `magic(n)`."""

from equipoise.squares.build.methods import block_complement as fours
from equipoise.squares.build.methods import siamese as odd
from equipoise.squares.build.methods import strachey as between
from equipoise.squares.build.methods.block_complement import block_complement
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.build.methods.siamese import siamese
from equipoise.squares.build.methods.strachey import strachey
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def matlab_magic(n: int) -> list[list[int]]:
    """One method for each kind of order."""
    if n % 2 == 1:
        return siamese(n)
    if n % 4 == 2:
        return strachey(n)
    # Here it is the blocks' diagonals that count backwards.
    return [[n * n + 1 - k for k in row] for row in block_complement(n)]


def row(n: int, i: int) -> RunRow:
    if n % 4:
        return odd.row(n, i) if n % 2 else between.row(n, i)
    numbers = RunRow(n)
    numbers.fill_two_ways(range(n), n * n - i * n, -1, fours.BLOCK[i % 4])
    return numbers


def locate(n: int, number: int) -> Cell:
    if n % 4:
        return odd.locate(n, number) if n % 2 else between.locate(n, number)
    return fours.locate(n, n * n + 1 - number)


METHOD = Method("matlab", lambda n: True, matlab_magic, Shortcut(row, locate))
