"""What the Chart view is given."""

import pytest

from equipoise import coins
from equipoise.app import api
from equipoise.core.jobs import Partial, finish


def charts(kind, **values):
    """Each state of the chart in turn, for as long as they are wanted."""
    for event in api.handle(api.Request("chart.points", {"kind": kind, **values})):
        if isinstance(event, Partial):
            yield {**event.data, "at": {point["n"]: point for point in event.data["points"]}}


@pytest.mark.parametrize("kind", coins.KINDS)
def test_every_kind_is_charted_before_any_search(kind):
    chart = next(charts(kind))
    assert coins.KINDS[kind].default_n in chart["at"]
    for point in chart["points"]:
        if point["ours"] is not None:
            assert point["counting"] <= point["least"] <= point["ours"]


@pytest.mark.parametrize(
    ("kind", "article"),
    [
        ("lighter", {3: 1, 4: 2, 9: 2, 10: 3, 27: 3, 28: 4}),
        ("odd", {3: 2, 4: 3, 12: 3, 13: 4}),
        ("broken-scale", {9: 4}),
        ("marked", {16: 3, 18: 4, 32: 4}),
        ("all-fakes", {n: n - 2 for n in range(3, 9)}),
    ],
)
def test_the_articles_figures_are_charted_and_ours_are_no_worse(kind, article):
    at = next(charts(kind))["at"]
    assert {n: at[n]["article"] for n in article} == article
    assert [n for n, weighings in article.items() if at[n]["ours"] > weighings] == []


@pytest.mark.parametrize(
    ("kind", "n", "ours", "article"),
    [("all-fakes", 6, 3, 4), ("marked", 18, 3, 4), ("broken-scale", 21, 5, 6)],
)
def test_the_story_comes_from_the_figures(kind, n, ours, article, monkeypatch):
    monkeypatch.setattr("equipoise.coins.explain.survey.SECONDS", 0)  # As on a very slow machine.
    point = next(chart for chart in charts(kind) if n in chart["stories"])["at"][n]
    assert (point["ours"], point["article"]) == (ours, article)


def test_thirteen_coins_stand_above_the_counting_bound_and_two_cannot_be_done():
    chart = next(charts("odd"))
    assert [chart["at"][13][name] for name in ("counting", "least", "ours")] == [3, 4, 4]
    assert [point["n"] for point in chart["points"] if point["unsolvable"]] == [1, 2]
    assert chart["stories"] == []


def test_a_million_coins_spread_the_sizes_out():
    chart = finish(api.handle(api.Request("chart.points", {"kind": "lighter", "n": "1000000"})))
    assert chart["spread"] and chart["points"][-1]["n"] == 1_000_000
    assert all(3 ** (p["ours"] - 1) < p["n"] <= 3 ** p["ours"] for p in chart["points"])
