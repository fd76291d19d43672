"""The opponent and the hints, against listed worlds and a naive minimax."""

import random
from functools import cache
from itertools import combinations

import pytest

from equipoise import InputError, coins
from unit.naive import all_worlds, shown

SMALL = [
    ("lighter", 7, {"heavy": True}),
    ("odd", 5, {}),
    ("odd", 5, {"direction": False}),
    ("odd", 4, {"spare": 1, "maybe_none": True}),
    ("odd", 5, {"direction": False, "maybe_none": True}),
    ("broken-scale", 4, {}),
    ("marked", 6, {}),
    ("all-fakes", 6, {}),
    ("k-fakes", 6, {}),
]


def fitting(worlds, move, outcome):
    left, right, scale = move
    return frozenset(
        w
        for w in worlds
        if w.broken == scale or shown(w.coins, w.direction, left, right) == outcome
    )


@cache
def every_move(puzzle):
    numbers = range(1, puzzle.n + puzzle.fakes.spare + 1)
    return [
        (left, right, scale)
        for size in range(1, len(numbers) // 2 + 1)
        for left in combinations(numbers, size)
        for right in combinations([c for c in numbers if c not in left], size)
        for scale in range(puzzle.instrument.scales)
        if left < right
    ]


@cache
def can_finish(puzzle, worlds, weighings):
    asked = puzzle.ask.name != "fakes"
    answers = {a if asked else a.coins for a in map(puzzle.answer, worlds)}
    if len(answers) <= 1 or len(answers) > 3**weighings:
        return len(answers) <= 1
    return any(
        all(can_finish(puzzle, fitting(worlds, move, o), weighings - 1) for o in "<=>")
        for move in every_move(puzzle)
    )


def needed(puzzle, worlds):
    return next(w for w in range(9) if can_finish(puzzle, worlds, w))


def follow_hints(game):
    while isinstance(step := game.hint(), coins.Weighing):
        game.weigh(*step.pans, step.scale)
    assert game.accuse(step.coins, step.direction).proved
    return len(game.log)


@pytest.mark.parametrize(("kind", "n", "options"), SMALL)
def test_the_opponent_is_consistent_and_worst_and_nobody_beats_the_minimum(kind, n, options):
    puzzle = coins.puzzle(kind, n, **options)
    for seed in range(8):
        chance, game, worlds = random.Random(seed), coins.Game(puzzle), all_worlds(puzzle)
        while game.position.verdict is None:
            move = chance.choice(every_move(puzzle))
            parts = {o: part for o in "<=>" if (part := fitting(worlds, move, o))}
            harm = {o: (needed(puzzle, part), len(part)) for o, part in parts.items()}
            outcome = game.weigh(*move)
            assert harm[outcome] == max(harm.values())
            assert not game.estimating
            worlds = parts[outcome]
        assert len(game.log) >= needed(puzzle, all_worlds(puzzle))


@pytest.mark.parametrize(("kind", "n", "options"), SMALL)
def test_hints_are_best_from_any_position_and_guesses_are_refuted(kind, n, options):
    puzzle = coins.puzzle(kind, n, **options)
    for seed in range(9):
        chance, game, worlds = random.Random(seed), coins.Game(puzzle), all_worlds(puzzle)
        for move in chance.choices(every_move(puzzle), k=seed % 3):
            worlds = fitting(worlds, move, game.weigh(*move))
        for guess in map(puzzle.answer, all_worlds(puzzle)):
            ruling = game.accuse(guess.coins, guess.direction)
            against = {w for w in worlds if puzzle.answer(w) != guess}
            assert ruling.possible == (against != worlds)
            assert ruling.refutation in (against or {None})
        assert follow_hints(game) == seed % 3 + needed(puzzle, worlds)


@pytest.mark.parametrize(
    ("kind", "n", "options", "weighings"),
    [
        ("lighter", 10**6, {}, 13),
        ("odd", 10**6, {}, 14),
        ("odd", 13, {"direction": False}, 3),
        ("odd", 13, {}, 4),
        ("odd", 1, {"direction": False}, 0),
        ("broken-scale", 21, {}, 5),
        ("all-fakes", 9, {}, 6),
        ("k-fakes", 13, {}, 4),
    ],
)
def test_hints_reach_the_minimum(kind, n, options, weighings):
    assert follow_hints(coins.Game(coins.puzzle(kind, n, **options))) == weighings


@pytest.mark.parametrize(("kind", "n"), [("broken-scale", 6561), ("marked", 64), ("all-fakes", 24)])
def test_a_position_too_large_to_solve_is_estimated_and_finished(monkeypatch, kind, n):
    monkeypatch.setattr("equipoise.coins.play.game._SECONDS_A_POSITION", 0.02)
    puzzle = coins.puzzle(kind, n)
    game = coins.Game(puzzle)
    game.weigh([2, 5], [3, 9])
    game.hint()
    assert game.estimating
    assert follow_hints(game) <= 1 + min(way.weighings for way in coins.ways(puzzle))


@pytest.mark.parametrize("move", [([1], [1]), ([1, 2], [3]), ([], []), ([1], [13]), ([1], [2], 1)])
def test_a_bad_weighing_changes_nothing(move):
    game = coins.Game(coins.puzzle("odd", 12))
    with pytest.raises(InputError):
        game.weigh(*move)
    assert repr(game) == "<Game of coins.puzzle('odd', 12): weighings=0, worlds_left=24>"


def test_undo_goes_back_as_far_as_the_start():
    game = coins.Game(coins.puzzle("odd", 12))
    assert game.weigh([1, 2, 3], [4, 5, 6]) == "="
    game.undo()
    assert follow_hints(game) == 3
    with pytest.raises(InputError, match="no weighing to undo"):
        coins.Game(game.puzzle).undo()


def test_an_unsolvable_puzzle_can_be_played_but_never_won():
    game = coins.Game(coins.puzzle("odd", 2, maybe_none=True))
    assert game.weigh([1], [2]) == game.weigh([1], [2]) != "="
    assert not game.accuse([1], "light")
    with pytest.raises(coins.Unsolvable, match="spare"):
        game.hint()
