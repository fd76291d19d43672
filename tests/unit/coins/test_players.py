"""Judging people's functions, plans and strategies."""

import inspect
import json
import pickle
import random
from itertools import count, permutations

import pytest

from equipoise import InputError, coins
from equipoise.core.jobs import finish

NINE = coins.puzzle("lighter", 9)
ODD_VALUES = [None, True, -1, 0, 2.5, float("nan"), 10**99, "", "x", [None], [[1]], {}]


def thirds(n, weigh, scale=0):
    suspects = list(range(1, n + 1))
    while len(suspects) > 1:
        k = (len(suspects) + 1) // 3
        heaps = {"<": suspects[:k], ">": suspects[k : 2 * k], "=": suspects[2 * k :]}
        suspects = heaps[weigh(heaps["<"], heaps[">"], scale)]
    return suspects[0]


def following(strategy):
    def find(n, weigh):
        seen = []
        while isinstance(step := strategy.next(seen), coins.Weighing):
            seen.append(weigh(step.left, step.right, step.scale))
        return step

    return find


def line_of(function, text):
    lines, first = inspect.getsourcelines(function)
    return first + next(at for at, line in enumerate(lines) if text in line)


def test_a_right_function_has_its_worst_case_and_its_tree():
    report = coins.judge(coins.puzzle("lighter", 28), thirds)
    assert (report.tried, report.wrong, report.worst, report.failure) == (28, 0, 4, None)
    assert report.strategy.optimal
    assert report.strategy.next("<<<") == coins.Verdict({1})


@pytest.mark.parametrize(
    ("kind", "n", "options"),
    [
        *((kind.name, min(kind.default_n, 8), {}) for kind in coins.KINDS.values()),
        ("custom", 4, {"lies": 1}),
        ("custom", 4, {"fakes": 2, "differ": "opposite", "ask": "both"}),
        ("custom", 4, {"fakes": range(3), "ask": "count"}),
        ("custom", 4, {"differ": "either", "ask": "direction"}),
    ],
)
def test_a_strategy_as_a_function_is_judged_as_the_verifier_judges_it(kind, n, options):
    puzzle = coins.puzzle(kind, n, **options)
    strategy = coins.solve(puzzle)
    sent = json.loads(json.dumps(coins.record(puzzle, following(strategy))))
    assert finish(coins.judging_record(puzzle, sent))[:5] == coins.verify(strategy)[:5]
    assert coins.judge(puzzle, strategy)[:5] == coins.verify(strategy)[:5]


def test_a_sample_is_the_same_for_the_function_and_the_judge(monkeypatch):
    monkeypatch.setattr("equipoise.coins.checking.verifier.SAMPLE", 150)
    puzzle = coins.puzzle("broken-scale", 729)
    report = coins.judge(puzzle, lambda n, weigh: thirds(n, weigh, 1))
    assert report.sampled and report.failure.world.broken == 1
    assert report.failure.said is not None
    assert 0.2 < report.wrong / report.runs < 0.45


def test_every_lie_is_tried():
    report = coins.judge(coins.puzzle("custom", 9, lies=1), thirds)
    assert (report.runs, report.wrong) == (9 * 5, 9 * 4)


@pytest.mark.parametrize(
    ("puzzle", "find"),
    [
        (
            coins.puzzle("odd", 1, spare=1),
            lambda n, w: (1, "light" if w([1], [2]) == "<" else "heavy"),
        ),
        (coins.puzzle("marked", 2), lambda n, w: "light" if w([1], [2]) == "<" else "heavy"),
        (
            coins.puzzle("k-fakes", 3),
            lambda n, w: {"<": {1, 3}, "=": [1, 2], ">": (2, 3)}[w([1], [2])],
        ),
        (
            coins.puzzle("custom", 1, fakes="0..1", spare=1),
            lambda n, w: 1 if w([1], [2]) == "<" else None,
        ),
        (
            coins.puzzle("bags", 10),
            lambda n, w: -w([k for k in range(1, 11) for _ in range(k)], []),
        ),
        (coins.define(permutations((1, 2))), lambda n, w: (1, 2) if w([1], [2]) == "<" else (2, 1)),
    ],
)
def test_each_form_of_answer(puzzle, find):
    report = coins.judge(puzzle, find)
    assert (report.wrong, report.worst) == (0, 1)


def unequal(n, weigh):
    weigh([1], [2])
    return weigh([1, 2], [3])


def from_zero(n, weigh):
    try:
        return weigh([0], [1])
    except Exception:
        return 1


def raising(n, weigh):
    return [][weigh([1], [2]) == "="]


def weighing_for_ever(n, weigh):
    while True:
        weigh([1], [2])


def looping(n, weigh):
    while True:
        n += 1


@pytest.mark.parametrize(
    ("find", "where", "says"),
    [
        (unequal, "[3]", "left has 2 and the right has 1"),
        (from_zero, "[0]", "no coin “0”"),
        (raising, "return", "IndexError"),
        (weighing_for_ever, "[1]", "still weighing"),
    ],
)
def test_a_fault_names_its_line(find, where, says):
    report = coins.judge(NINE, find)
    assert report.wrong == 9
    assert f"Line {line_of(find, where)}: " in str(report)
    assert says in str(report)


def test_a_loop_that_never_weighs_is_ended(monkeypatch):
    monkeypatch.setattr("equipoise.coins.checking.players.SECONDS_A_RUN", 0.05)
    assert "loop that never ends" in str(coins.judge(NINE, looping))


def test_a_function_may_shuffle_but_not_remember():
    def shuffled(n, weigh):
        names = [0, *random.sample(range(1, n + 1), n)]
        return names[thirds(n, lambda *pans: weigh(*([names[c] for c in p] for p in pans[:2])))]

    calls = count(1)
    assert coins.judge(NINE, shuffled).wrong == 0
    assert "did something else" in str(coins.judge(NINE, lambda n, weigh: next(calls)))


def test_a_wrong_answer_shows_the_case_that_beats_it():
    report = coins.judge(coins.puzzle("odd", 9), lambda n, weigh: (thirds(n, weigh), "light"))
    world, log, said = report.failure
    assert (report.wrong, world.direction, said.direction, len(log)) == (9, "heavy", "light", 2)
    assert "its direction" in str(coins.judge(coins.puzzle("odd", 9), thirds))
    assert "Return the fake’s number" in str(coins.judge(NINE, lambda n, weigh: 10**5000))
    assert "returned None" in str(coins.judge(NINE, lambda n, weigh: None))


def test_a_plan_as_text():
    assert coins.judge(NINE, "1-3 v 4-6; 1,4,7 v 2,5,8")[3:5] == ({2: 9}, 0)
    assert coins.judge(NINE, "1-3 v 4-6; 1,4 v 2,5").wrong == 3
    with pytest.raises(InputError, match="A player is"):
        coins.judge(NINE, 3)


def test_a_damaged_record_is_refused_or_fails():
    sound = coins.record(NINE, thirds) + coins.record(NINE, unequal)[-1:]
    refused = 0
    for at in 0, 2, -1:
        for key in sound[at]:
            for value in [*ODD_VALUES, [[1, 10**9, 1]], [["<", 0]], {"a": []}]:
                place = {**sound[at], key: value}
                try:
                    report = finish(coins.judging_record(NINE, [place, *sound[1:]]))
                    assert str(report) and (at == 0 or report.wrong)
                except InputError:
                    refused += 1
    assert refused > 20


def test_a_report_with_a_fault_survives_pickling():
    report = coins.judge(NINE, unequal)
    assert "Line" in str(report)
    assert str(pickle.loads(pickle.dumps(report))) == str(report)


def test_a_direction_that_says_nothing_is_neither_needed_nor_wrong():
    known = coins.puzzle("custom", 9, ask="both")
    assert coins.judge(known, lambda n, weigh: coins.Verdict({thirds(n, weigh)})).wrong == 0

    def one_of_two(n, weigh):
        return {"<": [1], "=": [], ">": [2]}[weigh([1], [2])], "light"

    assert coins.judge(coins.puzzle("custom", 2, fakes=range(2)), one_of_two).wrong == 0


def test_a_plan_may_name_a_bag_once_for_each_coin():
    bags = coins.puzzle("bags", 4, each=3)
    assert coins.judge(bags, "1,2,2,3,3,3").wrong == 0
    assert coins.judge(bags, "1,2,2,3,3").wrong > 0
    with pytest.raises(InputError, match="3"):
        coins.judge(bags, "1x2,1x2")
