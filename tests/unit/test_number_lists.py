"""Lists of numbers as people type them."""

from fractions import Fraction

import pytest

from equipoise import InputError
from equipoise.core.jobs import finish
from equipoise.core.number_lists import read_numbers, write_numbers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (text, "1 2 3 4")
            for text in ("1..4", "1-4", "1 – 4", "1 to 4", "[1, 2, 3, 4]", "normal")
        ),
        ("2,4,...,10", "2 4 6 8 10"),
        ("1, 3, 5 … 9", "1 3 5 7 9"),
        ("-2--1", "-2 -1"),
        ("-1..1", "-1 0 1"),
        ("3 -1 -1", "3 -1 -1"),
        ("1..2, 11..13", "1 2 11 12 13"),
        ("1, 5..7", "1 5 6 7"),
        ("1, 3 to 7", "1 3 4 5 6 7"),
        ("1,5 2,5 3,5", "3/2 5/2 7/2"),
        ("0,5 1 … 2", "1/2 1 3/2 2"),
        ("1,5 2,5 … 4,5", "3/2 5/2 7/2 9/2"),
        ("1,000, 1,200", "1000 1200"),
        ("800, 1,200, 1,400", "800 1200 1400"),
        ("100,200,300", "100 200 300"),
        ("2,4,..,10", "2 4 6 8 10"),
        ("2,4,...,10", "2 4 6 8 10"),
        ("1,2,3 4,5,6", "1 2 3 4 5 6"),
        ("1,2", "1 2"),
        ("1, 2 and 3", "1 2 3"),
        ("1,2,3 and 4", "1 2 3 4"),
        ("from 1 through 3, and 7", "1 2 3 7"),
        ("1부터 3까지", "1 2 3"),
        ("1,2,...,4,10,20,...,40", "1 2 3 4 10 20 30 40"),
        ("1-3,5-7", "1 2 3 5 6 7"),
        ("1-2,4-5,7-8", "1 2 4 5 7 8"),
        ("0.5, 1, ..., 2", "1/2 1 3/2 2"),
        ("0,5; 1 1/2", "1/2 3/2"),
        ("3..1", "3 2 1"),
    ],
)
def test_typed_numbers(text, expected):
    assert finish(read_numbers(text, 4)).numbers == list(map(Fraction, expected.split()))


@pytest.mark.parametrize(
    "text",
    [
        "1..",
        "..4",
        "2,4,...,9",
        "1..1e9",
        "1,x",
        "2,2,...,4",
        "1-2-3",
        "2,3,5,7,...,113",
        "1,2,4,...,256",
        "1, 3..7",
        "2,4..18",
        "1,5, 2,5",
        "1,000,1,200",
        "1,200 1,400",
        "1,5..9,5",
    ],
)
def test_bad_typed_numbers(text):
    with pytest.raises(InputError) as raised:
        finish(read_numbers(text, 3))
    assert str(raised.value)


@pytest.mark.parametrize(
    ("text", "family"), [("", "any"), ("Primes", "primes"), ("odd numbers", "odd")]
)
def test_a_family_is_named(text, family):
    assert finish(read_numbers(text, 9))[:2] == (None, family)


@pytest.mark.parametrize(("text", "shown"), [("1..16", "1, 2, 3, …, 16"), ("1,5 2,5", "1,5; 2,5")])
def test_a_list_is_shown_as_it_was_read(text, shown):
    numbers, _, style = finish(read_numbers(text, 9))
    assert write_numbers(numbers, style) == shown
    assert finish(read_numbers(shown, 9)).numbers == numbers
