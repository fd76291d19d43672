"""Worksheets in links, and the marking of a pupil's work."""

import pytest

from equipoise import InputError
from equipoise.app import api
from equipoise.app.homework import worksheet
from equipoise.app.homework.worksheet_link import Givens, Pack, write_pack, write_sheet
from equipoise.core.jobs import finish

_ = None
NEGATIVES = "1-3mn-3000005ca001310008007001"
FRACTIONS = "1-4hf-hz7j00w20wu0000h000rw6l9bfpw8wcwewgwmwo"
EASY = "1-3ew-3xt0p00w000w6w213wc05l0f000b1"
"""Its first answer is 14 12 19 / 20 15 10 / 11 18 16."""


def ask(operation, **values):
    texts = {name: str(value) for name, value in values.items()}
    return finish(api.handle(api.Request(f"worksheet.{operation}", texts)))


def test_a_link_gives_the_same_sheet_for_ever():
    """People have printed and shared these links: never change what they mean."""
    assert ask("open", sheet=NEGATIVES)["sheets"][0]["exercises"] == [
        {"rows": [[_, _, _], [_, "2", "-6"], ["-5", _, _]], "total": _, "bank": []},
        {"rows": [[_, _, _], ["-4", _, _], ["3", _, _]], "total": "0", "bank": []},
    ]
    (exercise,) = ask("open", sheet=FRACTIONS, key=1)["sheets"][0]["exercises"]
    assert exercise["rows"] == [
        ["1 1/8", _, _, "2"],
        [_, "3 3/4", _, _],
        [_, _, "1", _],
        [_, _, "1 5/8", "2 1/4"],
    ]
    assert exercise["total"] == "8 1/8"
    assert exercise["bank"][:4] == ["1/2", "5/8", "7/8", "1 1/2"]
    assert exercise["answer"]["rows"][1] == ["7/8", "3 3/4", "2 7/8", "5/8"]


@pytest.mark.parametrize("kind", ["whole", "negatives", "decimals", "fractions"])
@pytest.mark.parametrize(("n", "level"), [(3, "hard"), (4, "medium"), (5, "easy"), (6, "hard")])
def test_what_is_made_opens_again(n, level, kind):
    made = ask("make", n=n, level=level, kind=kind, count=2, sheets=2, largest=9999)
    opened = ask("open", sheet=made["link"], key=1)
    assert opened["sheets"] == made["sheets"]
    assert ask("open", sheet=made["sheets"][1]["link"], key=1)["sheets"] == made["sheets"][1:]
    assert "answer" not in str(ask("open", sheet=made["link"]))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_even_the_narrowest_range_fills_a_page_with_different_exercises(level):
    exercises = ask("make", level=level, count=12, largest=9)["sheets"][0]["exercises"]
    assert len({str(each["rows"]) for each in exercises}) == 12


def test_too_many_sheets_for_a_link_are_refused_with_the_number_that_fit(monkeypatch):
    monkeypatch.setattr(worksheet, "_LONGEST_PACK", len(ask("make", sheets=3)["link"]))
    with pytest.raises(InputError, match="room for only 3 of"):
        ask("make", sheets=4)


@pytest.mark.parametrize(
    "unsound",
    [
        Givens([[8, _, _], [_, 5, _], [_, _, _]], 15, []),
        Givens([[8, 1, 7], [_, 5, _], [_, _, _]], 15, []),
        Givens([[8, 1, 6], [_, 5, _], [_, _, _]], 15, [2, 3, 4, 7, 10]),
        Givens([[8, 1, 6], [3, 5, 7], [4, 9, 2]], 15, []),
    ],
)
def test_a_changed_exercise_is_refused_by_its_number(unsound):
    sound = Givens([[8, 1, 6], [_, 5, _], [_, _, _]], 15, [])
    with pytest.raises(InputError, match="Exercise 2 on sheet 1"):
        ask("open", sheet=write_pack(Pack(3, "easy", "whole", []), [write_sheet([sound, unsound])]))


def test_a_link_cut_short_or_of_another_version_is_refused():
    for text in *(FRACTIONS[:end] for end in range(len(FRACTIONS))), "2" + EASY[1:], EASY + "!":
        with pytest.raises(InputError, match="whole link was copied"):
            ask("open", sheet=text)


def test_lines_come_right_and_mistakes_show_only_on_request():
    work = {"sheet": EASY, "solve": 1, "typed": "14\n38/2\n21\n-"}
    quiet, checked = ask("mark", **work), ask("mark", **work, check=1)
    assert [each["state"] for each in quiet["sums"][:3]] == ["right", "open", "open"]
    assert (quiet["solved"], quiet["wrong"]) == (False, None)
    assert checked["wrong"] == [(1, 0), (1, 2)]
    assert "row 2, column 3" in checked["unread"].text()
    assert ask("mark", **work | {"typed": "14\n19\n20\n10\n11"})["solved"]


def test_hints_give_the_number_last_and_ignore_mistakes():
    hints = [ask("mark", sheet=EASY, solve=1, typed="99", hint=k)["hint"] for k in (1, 2, 3)]
    assert all(hint["lit"] == [(2, 0), (2, 1), (2, 2)] for hint in hints)
    assert ["= 11" in hint["said"][0].text() for hint in hints] == [False, False, True]
