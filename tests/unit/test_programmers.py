"""What a Python programmer expects of any library and any command."""

import copy
import pickle
import sys
from fractions import Fraction

import pytest

from equipoise import InputError, coins, squares
from equipoise.cli import main
from equipoise.commands import _progress
from equipoise.errors import excerpt
from equipoise.squares.build.methods import METHODS

BLANKS = [[7, None, None], [None, 6, None], [None, 10, None]]


def copies(value):
    return pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)


@pytest.mark.parametrize("name", METHODS)
def test_a_built_square_pickles(name):
    order = next(filter(METHODS[name].serves, range(4, 100)))
    square = squares.construct(order, name, seed=3).turned().renumbered(Fraction(1, 2), -2)
    assert all(each.rows() == square.rows() for each in copies(square))


@pytest.mark.parametrize(
    "make",
    [
        lambda: squares.birthday("1887-12-22").flipped(),
        lambda: squares.construct(10**7),
        lambda: squares.analyze(squares.construct(8, "franklin")),
        lambda: squares.complete(BLANKS, total=18),
        lambda: squares.complete(BLANKS, total=19),
        lambda: squares.exercise(3, "easy"),
    ],
)
def test_a_result_pickles(make):
    result = make()
    assert all(each == result and str(each) == str(result) for each in copies(result))


@pytest.mark.parametrize("kind", coins.KINDS)
def test_a_puzzle_its_strategies_and_its_game_pickle(kind):
    puzzle = coins.puzzle(kind, coins.KINDS[kind].default_n)
    assert set(copies(puzzle)) == {puzzle}
    for strategy in [*coins.ways(puzzle), coins.solve(puzzle, seconds=0.5)]:
        for each in copies(strategy):
            assert (repr(each), each.to_text()) == (repr(strategy), strategy.to_text())
    game = coins.Game(puzzle)
    game.weigh([1], [2])
    for each in copies(game):
        assert (each.log, each.position.count) == (game.log, game.position.count)
        each.undo()
    assert len(game.log) == 1


def test_a_square_reads_like_a_list_of_rows():
    square = squares.construct(3)
    assert list(square) == [square[0], square[1], square[-1]] == [[6, 1, 8], [7, 5, 3], [2, 9, 4]]
    with pytest.raises(IndexError):
        square[len(square)]


@pytest.mark.parametrize("first", [1, -4, Fraction(1, 3), 2**63 - 3, -(2**63) - 3, 10**30])
def test_an_array_of_a_square_is_exact(first):
    numpy = pytest.importorskip("numpy")
    square = squares.construct(3).renumbered(first)
    array = numpy.array(square)
    assert array.dtype in ("int64", object) and array.tolist() == square.rows()
    assert squares.Square.of(array) == square


def test_numpys_whole_numbers_are_taken_and_its_floats_refused():
    numpy = pytest.importorskip("numpy")
    assert squares.construct(numpy.int64(3)).cell(numpy.int8(1), 1) == 5
    found = squares.complete(BLANKS, total=numpy.int64(18), numbers=numpy.arange(2, 11))
    assert found.rows[0] == [7, 2, 9]
    game = coins.Game(coins.puzzle("lighter", numpy.int64(9)))
    assert game.weigh(numpy.array([1]), numpy.array([2])) == "="
    for wrong in (numpy.float64(3), numpy.True_, numpy.array([3])):
        with pytest.raises(InputError):
            squares.construct(wrong)


def test_a_value_too_long_to_print_is_still_quoted():
    assert {excerpt(value) for value in (10**5000, Fraction(1, 10**5000), [10**5000])} == {"…"}


@pytest.mark.parametrize("name", ["square", "check", "complete", "coins"])
def test_help_has_examples(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"\n  equipoise {name} " in capsys.readouterr().out


def test_the_bare_command_shows_its_help(capsys):
    assert main([]) == 2
    assert "equipoise square 6" in capsys.readouterr().err


def test_a_negative_fraction_is_a_value_and_not_an_option(capsys):
    assert main(["square", "3", "--total", "-3/2"]) == 0
    assert {sum(row) for row in squares.parse(capsys.readouterr().out)} == {Fraction(-3, 2)}


@pytest.mark.parametrize("is_terminal", [True, False])
@pytest.mark.parametrize("command", ["square 9", "check in", "complete in", "coins all-fakes 6"])
def test_progress_goes_only_to_a_terminal_and_is_cleared(
    command, is_terminal, capsys, monkeypatch, tmp_path
):
    (tmp_path / "in").write_text("4 9 2\n3 5 7\n8 1 6")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(_progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert main(command.split()) == 0
    out, err = capsys.readouterr()
    assert "\r" not in out and ("\r" in err) == is_terminal
    assert not err.rpartition("\r\x1b[K")[2].endswith(("%)", " s)"))
