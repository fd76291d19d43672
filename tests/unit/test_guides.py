"""What the guides draw and claim, against plain counting."""

from itertools import combinations, permutations

import pytest

from equipoise.app import api
from equipoise.core.jobs import finish


def guide(name):
    return finish(api.handle(api.Request(f"{name}.open", {})))


def lines(rows):
    n = len(rows)
    diagonals = [[rows[k][k] for k in range(n)], [rows[k][n - 1 - k] for k in range(n)]]
    return [*rows, *map(list, zip(*rows, strict=True)), *diagonals]


def members(runs):
    return {coin for first, last in runs for coin in range(first, last + 1)}


def shown(left, right, weight):
    gap = sum(map(weight, members(left))) - sum(map(weight, members(right)))
    return "<" if gap < 0 else ">" if gap else "="


def weight_in(case):
    return lambda coin: (coin in case["fakes"]) * (1 if case["direction"] == "heavy" else -1)


def test_every_three_by_three_has_the_total_the_centre_and_even_corners():
    data = guide("fifteen")
    tops = (each for each in permutations(range(1, 10)) if sum(each[:3]) == sum(each[3:6]))
    found = [s for s in tops if len({*map(sum, lines([s[:3], s[3:6], s[6:]]))}) == 1]
    assert len(found) == len(data["triples"]) == 8
    assert {(sum(s[:3]), s[4]) for s in found} == {(data["sizes"][0]["total"], data["centre"])}
    assert {s[corner] for s in found for corner in (0, 2, 6, 8)} == {2, 4, 6, 8}
    assert [size["total"] for size in data["sizes"]] == [15, 34, 65, 111]


def test_the_siamese_layers_hold_each_digit_once_in_every_row_and_column():
    data = guide("siamese")
    for layer in (data["runs"], data["places"]):
        assert all(sorted(line) == [0, 1, 2, 3, 4] for line in lines(layer)[:10])
    assert lines(data["runs"])[10] == [2] * 5
    assert data["moves"][:6] == ["wrap", "climb", "wrap", "climb", "blocked", "climb"]
    assert (data["layer_total"], data["total"]) == (10, 65)


@pytest.mark.parametrize("rubbed", range(4))
def test_rubbing_out_any_one_cell_of_each_line_gives_a_magic_square(rubbed):
    data = guide("mirror_swaps")
    rows, colours = data["counted"], data["chequered"]
    for k in range(5):
        blue = [j for j in range(10) if colours[k][j] == "blue"]
        green = [i for i in range(10) if colours[i][k] == "green"]
        assert len(blue) == len(green) == 4
        del blue[rubbed], green[rubbed]
        for j in blue:
            rows[k][j], rows[9 - k][j] = rows[9 - k][j], rows[k][j]
        for i in green:
            rows[i][k], rows[i][9 - k] = rows[i][9 - k], rows[i][k]
    assert set(map(sum, lines(rows))) == {505}
    assert data["excess"] == {"order": 10, "excess": 270, "moved": 90, "swaps": 3}
    assert [each["swaps"] for each in data["other_orders"]] == [1, 3, 5]


@pytest.mark.parametrize(
    ("name", "part", "count", "best"),
    [
        ("thirds", "nine", 9, [3]),
        ("twelve_coins", "twelve", 24, [4]),
        ("twelve_coins", "thirteen", 26, []),
        ("all_fakes", "six", 21, [2, 3]),
    ],
)
def test_first_weighings_sort_the_cases_as_a_balance_would(name, part, count, best):
    openings = guide(name)[part]
    assert (len(openings["cases"]), openings["best"]) == (count, best)
    for each in openings["weighings"]:
        for at, case in enumerate(openings["cases"]):
            outcome = shown(each["left"], each["right"], weight_in(case))
            assert [seen for seen, some in each["leaves"].items() if at in some] == [outcome]


@pytest.mark.parametrize("part", ["tipped", "level", "spare"])
def test_the_weighing_that_show_me_gives_meets_its_task(part):
    task = guide("twelve_coins")[part]
    seen = [shown(*task["solution"], weight_in(case)) for case in task["cases"]]
    assert max(map(seen.count, "<=>")) == task["room"]
    for case, outcomes in zip(task["cases"], task["outcomes"], strict=True):
        assert "".join(outcomes) == ("=<>" if case["direction"] == "light" else "=><")


def test_no_lie_fools_the_other_two_scales():
    data = guide("broken_scale")
    cases = data["walk"]["cases"]

    def endings(moment, case):
        if moment["verdict"]:
            return [{cases[at]["fakes"][0] for at in moment["cases"]}]
        truth = shown(moment["left"], moment["right"], weight_in(case))
        said = "<=>" if moment["scale"] == case["broken"] else truth
        return [end for each in said for end in endings(moment["after"][each], case)]

    runs = [(end, case) for case in cases for end in endings(data["walk"]["root"], case)]
    assert len(runs) == data["lies"] and all(end == {*case["fakes"]} for end, case in runs)
    assert members(data["nine"]["suspects"]) == {2, 3, 4, 5, 8}
    assert data["nine"]["results"]["<"] == {"suspects": [(3, 5)], "trusted": [0]}
    assert (data["nine"]["weighings"], data["eighty_one"]["weighings"]) == (4, 7)


def test_the_group_drawn_round_the_marked_coin_really_is_like_it():
    first = guide("marked_coin")["sixteen"]
    largest = set()
    for heavy in map(set, combinations(range(1, 17), 8)):
        moment = first
        while moment["after"]:
            moment = moment["after"][shown(moment["left"], moment["right"], heavy.__contains__)]
            assert len({coin in heavy for coin in members(moment["alike"])}) == 1
            largest.add(len(members(moment["alike"])))
        assert ("heavy" if 1 in heavy else "light") in moment["verdict"].text()
    assert largest == {1, 2, 3, 4}


def test_the_heap_game_ends_with_the_only_fakes_that_fit_its_weighings():
    table = guide("all_fakes")["heaps"]
    heaps, fakes, genuine, at = [[coin] for coin in range(8)], [], [], 0
    fitting = [set(some) for count in (1, 2, 3) for some in combinations(range(8), count)]
    moves = list(zip(table["solution"][::2], table["solution"][1::2], strict=True))
    for left, right in moves:
        move = table["positions"][at][f"{left},{right}"]
        pans = [[(each[0], each[0])] for each in ([*heaps, genuine][k] for k in (left, right))]
        fitting = [s for s in fitting if shown(*pans, lambda c, s=s: -(c in s)) == move["outcome"]]
        fakes += [coin for k in move["fakes"] for coin in heaps[k]]
        genuine += [coin for k in move["genuine"] for coin in heaps[k]]
        heaps, at = (
            [[coin for k in some for coin in heaps[k]] for some in move["heaps"]],
            move["to"],
        )
    assert (len(moves), table["weighings"], fitting) == (6, 6, [set(fakes)])
