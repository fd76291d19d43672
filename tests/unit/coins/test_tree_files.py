"""Exported strategies, read back and replayed with nothing but arithmetic."""

import json
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from equipoise import InputError, coins
from equipoise.app import api
from equipoise.coins.text import writing
from equipoise.core.jobs import Chunk, finish
from equipoise.words import Message
from unit.naive import members

SVG = "{http://www.w3.org/2000/svg}"


def endings(node, fakes, excess, broken, depth=0):
    """Every answer that the file can reach when the fakes weigh `excess` more."""
    if "coins" in node:
        return [(members(node["coins"]), node["direction"], depth)]
    left, right = members(node["left"]), members(node["right"])
    assert len(left) == len(right) and not left & right
    tilt = excess * (len(left & fakes) - len(right & fakes))
    outcomes = "<=>" if node["scale"] == broken else "<=>"[(tilt > 0) - (tilt < 0) + 1]
    return [
        end
        for each in outcomes
        for end in endings(node["after"][each], fakes, excess, broken, depth + 1)
    ]


@pytest.mark.parametrize(
    ("kind", "n", "counts", "weighings"),
    [
        ("lighter", 1, [1], 0),
        ("lighter", 100, [1], 5),
        ("odd", 12, [1], 3),
        ("odd", 13, [1], 4),
        ("broken-scale", 21, [1], 5),
        ("marked", 10, [5], 3),
        ("all-fakes", 6, [1, 2], 3),
        ("k-fakes", 7, [2], 3),
    ],
)
def test_the_json_is_right_in_every_world(kind, n, counts, weighings):
    file = json.loads(coins.solve(coins.puzzle(kind, n), seconds=3).to_json())
    depths = set()
    for fakes in (set(some) for k in counts for some in combinations(range(1, n + 1), k)):
        for excess, way in [(-1, "light"), (1, "heavy")][: 1 + (kind == "odd")]:
            marked = {1}, "light" if 1 in fakes else "heavy"
            for broken in range(3) if kind == "broken-scale" else [None]:
                for *answer, depth in endings(file["tree"], fakes, excess, broken):
                    assert tuple(answer) == (marked if kind == "marked" else (fakes, way))
                    depths.add(depth)
    assert max(depths) == file["weighings"] == weighings
    assert (file["cut_after"], file["puzzle"]["n"]) == (None, n)


def test_text_and_picture_hold_every_weighing_and_answer():
    strategy = coins.solve(coins.puzzle("odd", 12))
    answers = {f"Coin {coin} is {way}" for coin in range(1, 13) for way in ("light", "heavy")}
    picture = ElementTree.fromstring(strategy.to_svg())
    drawn = "\n".join("".join(text.itertext()) for text in picture.iter(f"{SVG}text"))
    for text in strategy.to_text(), drawn:
        assert set(re.findall(r"Coin \d+ is \w+", text)) == answers
        assert text.count("Weigh ") == 13
        assert "…" not in text
    assert strategy._repr_svg_() == strategy.to_svg()


def test_no_two_boxes_overlap_or_leave_the_picture():
    picture = ElementTree.fromstring(coins.solve(coins.puzzle("broken-scale", 9)).to_svg())
    sides = "x", "y", "width", "height"
    boxes = [[int(box.get(s)) for s in sides] for box in picture.iter(f"{SVG}rect") if box.get("x")]
    assert len(boxes) > 40
    for (x, y, w, h), (x2, y2, w2, h2) in combinations(boxes, 2):
        assert x + w <= x2 or x2 + w2 <= x or y + h <= y2 or y2 + h2 <= y
    assert max(x + w for x, _, w, _ in boxes) < int(picture.get("width"))
    assert max(y + h for _, y, _, h in boxes) < int(picture.get("height"))


def test_a_huge_tree_says_where_it_is_cut():
    strategy = coins.solve(coins.puzzle("lighter", 1_000_000))
    file = json.loads(strategy.to_json())
    node, depth = file["tree"], 1
    assert node["left"] == [[1, 333_333]]
    while "cut" not in node:
        node, depth = node["after"]["="], depth + 1
    assert 5 < depth == file["cut_after"] < 13
    assert "cut after 2 weighings" in strategy.to_text(depth=2)
    assert "not the whole tree" in strategy.to_svg()


def test_a_picture_says_when_it_shortens_a_pan():
    alternate = coins.Weighing(range(1, 200, 2), range(2, 201, 2))
    root = coins.Node(alternate, Message("coins.why.pair"), {}.get)
    document = writing.Document(coins.puzzle("lighter", 200), root)
    picture = "".join(ElementTree.fromstring(writing.written(document, "svg")).itertext())
    assert "by its size and first coins" in picture and "197" not in picture
    assert "197, 199 against" in writing.written(document, "text")


def test_a_tree_made_by_hand_is_written():
    found = {"<": coins.Verdict(frozenset({1})), ">": coins.Verdict(frozenset({2}))}
    root = coins.Node(coins.Weighing([1], [2]), Message("coins.why.pair"), found.get)
    text = writing.written(writing.Document(coins.puzzle("lighter", 2), root), "text")
    assert text.endswith("Weigh 1 against 2\n├─ < Coin 1 is the fake\n└─ > Coin 2 is the fake\n")


def test_the_download_carries_what_the_search_proved():
    six = {"kind": "all-fakes", "n": "6"}
    events = []
    request = api.Request("strategy.download", {**six, "way": "search-3", "format": "json"})
    assert finish(api.handle(request), events.append)["name"] == "all-fakes-6-search-3.json"
    file = json.loads(b"".join(event.data for event in events if isinstance(event, Chunk)))
    assert file["weighings"] == file["lower_bound"] == 3


@pytest.mark.parametrize("bad", [{"depth": 0}, {"depth": True}, {"depth": 1.5}, {"language": "x"}])
def test_bad_arguments_are_named(bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        coins.solve(coins.puzzle("lighter", 8)).to_text(**bad)
