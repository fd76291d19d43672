"""Games too tangled to count. A tiny limit makes small ones so, whose worlds can be listed."""

from itertools import combinations
from random import Random

import pytest

from equipoise import coins
from equipoise.app import api
from equipoise.coins.play import game as games
from equipoise.coins.positions import count_worlds as tally
from equipoise.coins.positions import estimating
from equipoise.core.jobs import finish
from unit.naive import shown


def any_pans(random, n):
    pan = random.randint(n // 4, n // 2)
    chosen = random.sample(range(1, n + 1), 2 * pan)
    return chosen[:pan], chosen[pan:]


@pytest.mark.parametrize("listed", [0, 3000])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("kind", "options"), [("marked", {}), ("all-fakes", {}), ("k-fakes", {"fakes": 4})]
)
def test_an_estimate_claims_only_what_is_true(monkeypatch, kind, options, seed, listed):
    monkeypatch.setattr(tally, "MOST_STEPS", 150)
    monkeypatch.setattr(games, "_SECONDS_A_POSITION", 0)
    monkeypatch.setattr(estimating, "_LISTED", listed)
    random, puzzle = Random(seed), coins.puzzle(kind, 12, **options)
    game, (direction,) = coins.Game(puzzle), puzzle.fakes.directions
    left = [frozenset(c) for k in puzzle.fakes.count for c in combinations(range(1, 13), k)]
    for _ in range(5):
        pans = any_pans(random, 12)
        outcome = game.weigh(*pans)
        left = [fakes for fakes in left if shown(fakes, direction, *pans) == outcome]
        position = game.position
        assert position.sample().coins in left
        assert {world.coins for world in position.worlds()} == set(left)
        assert position.count >= len(left)
        assert set(position.suspects()) >= set().union(*left)
        assert game.estimating or not position.set_aside
        answers = {puzzle.answer(coins.World.of(fakes, direction, None)) for fakes in left}
        assert position.verdict is None or answers == {position.verdict}
        if len(answers) > 1:
            guess = puzzle.answer(position.sample())
            refutation = game.accuse(guess.coins, guess.direction).refutation
            assert refutation.coins in left and puzzle.answer(refutation) != guess
    assert game.position.set_aside


def test_hints_finish_a_tangled_game_of_the_largest_size_with_a_proof():
    random, game = Random(1), coins.Game(coins.puzzle("marked", 1024))
    for _ in range(2):
        game.weigh(*any_pans(random, 1024))
    assert game.estimating and game.position.set_aside
    while isinstance(hint := game.hint(), coins.Weighing):
        game.weigh(hint.left, hint.right)
    assert len(game.log) <= 2 + 9
    assert game.accuse(hint.coins, hint.direction).proved
    heavy = game.position.sample().coins
    assert len(heavy) == 512 and (1 in heavy) == (hint.direction == "heavy")
    assert all(shown(heavy, "heavy", *weighing.pans) == seen for weighing, seen in game.log)


def test_play_shows_no_count_and_calls_no_target_lost_from_an_estimate(monkeypatch):
    monkeypatch.setattr(tally, "MOST_STEPS", 150)
    log = "1-8.lt.9-16;1,3,5,7,9,11.lt.2,4,6,8,10,12;1,2,5,6,9,13.gt.3,4,7,8,11,17"
    link = {"kind": "all-fakes", "n": "41", "log": log}
    opened = finish(api.handle(api.Request("play.open", link)))
    standing = opened["standing"]
    assert opened["cases"].key == "play.cases.uncounted"
    assert (standing["estimating"], standing["room"], standing["slip"]) == (True, None, None)
