import pytest

from equipoise import coins
from equipoise.coins.model.tree import Bound, Plan


def damaged(strategy, path, change):
    """The same strategy, with the subtree at the end of `path` changed."""

    def rebuild(tree, rest):
        if not rest:
            return change(tree)
        return tree._replace(
            after=lambda seen: (
                rebuild(tree.after(seen), rest[1:]) if seen == rest[0] else tree.after(seen)
            )
        )

    plan = Plan(rebuild(strategy.root, path), strategy.weighings)
    return coins.Strategy(strategy.puzzle, strategy.way, plan, Bound(0, strategy.reason))


def reweighed(*weighing):
    return lambda node: node._replace(weighing=coins.Weighing(*weighing))


@pytest.mark.parametrize(
    ("path", "change", "wrong"),
    [
        ("<<<", lambda verdict: verdict, 0),
        ("<<<", lambda verdict: coins.Verdict(frozenset({7}), "heavy"), 1),
        ("<<<", lambda verdict: coins.Verdict(verdict.coins, "light"), 1),
        ("<<<", lambda verdict: coins.Verdict(verdict.coins), 1),
        ("<<", lambda node: None, 3),
        ("<<", reweighed([8], [7]), 2),
        ("<<", reweighed([7, 12], [8]), 3),
        ("<<", reweighed([7, 12], [8, 12]), 3),
        ("<<", reweighed([7, 13], [8, 12]), 3),
        ("<<", reweighed([7], [8], 1), 3),
        ("<<", lambda node: node._replace(after=lambda seen: node), 3),
    ],
)
def test_damage_is_found_and_counted(path, change, wrong):
    report = coins.verify(damaged(coins.solve(coins.puzzle("odd", 12)), path, change))
    assert (report.worlds, report.runs, report.wrong) == (24, 24, wrong)
    assert (report.counterexample is None) == (wrong == 0)


def test_trusting_a_broken_scale_is_found():
    puzzle = coins.puzzle("broken-scale", 9)
    trusting = coins.solve(coins.puzzle("lighter", 9))
    trusting.puzzle = puzzle
    report = coins.verify(trusting)
    assert report.wrong == 9 * 8
    assert report.counterexample.broken == 0


def test_a_sample_is_labelled_seeded_and_can_fail():
    strategy = coins.solve(coins.puzzle("marked", 32), seconds=0)
    report = coins.verify(strategy, budget=200, seed=3)
    assert (report.sampled, report.tried, report.worlds) == (True, 200, 601_080_390)
    assert report == coins.verify(strategy, budget=200, seed=3)
    assert coins.verify(damaged(strategy, "<", lambda _: strategy.at("<<")), budget=200).wrong


def test_the_histogram_counts_weighings():
    assert coins.verify(coins.solve(coins.puzzle("lighter", 4))).histogram == {1: 2, 2: 2}


def test_only_the_broken_scale_lies_in_a_simulation():
    puzzle = coins.puzzle("broken-scale", 9)
    strategy = coins.solve(puzzle)
    runs = [coins.simulate(strategy, puzzle.world([5], broken=1), seed) for seed in range(12)]
    assert {run.verdict for run in runs} == {coins.Verdict(frozenset({5}), "light")}
    assert {step.weighing.scale for run in runs for step in run.steps if step.lied} == {1}
