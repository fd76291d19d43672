"""How a game is written in a link.

log=1-4.lt.5-8;B:1,2.eq.3,4     weighings with their outcomes, and the scale if it is not A
log=1,2x2,3x3.g.58              a digital scale: two coins from bag 2, and so on, showed 58 g
answer=NztoZWF2eQ               "7;heavy" in base64, so that a shared win spoils nothing
"""

import re
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Iterable
from fractions import Fraction

from equipoise import coins
from equipoise.coins import Outcome, Puzzle, Verdict, Weighing
from equipoise.coins.model.weighing import SCALE_NAMES, Log
from equipoise.coins.text.outcome_reader import Written, read_grams
from equipoise.core.jobs import Job
from equipoise.core.numerals import plain
from equipoise.errors import InputError, excerpt

MOST_WEIGHINGS = 200
_OUTCOMES: dict[str, Outcome] = {"lt": "<", "eq": "=", "gt": ">"}
_WORDS = {outcome: word for word, outcome in _OUTCOMES.items()}
_ON_A_BALANCE = re.compile(r"(?:([A-Z]):)?([^.]*)\.(lt|eq|gt)\.([^.]*)")
_ON_A_DIGITAL_SCALE = re.compile(r"([^.]*)\.g\.([0-9.]+)")


def read_scale(name: str, puzzle: Puzzle) -> int:
    names = list(puzzle.instrument.scale_names)
    if name not in names:
        raise InputError("link.not_allowed", name="scale", value=excerpt(name), allowed=names)
    return names.index(name)


def read_entries(text: str, puzzle: Puzzle) -> Job[list[Written]]:
    """The link's weighings, each with what the scale showed."""
    entries = text.split(";") if text else []
    if len(entries) > MOST_WEIGHINGS:
        raise InputError("play.error.too_many", most=MOST_WEIGHINGS)
    found = []
    for number, entry in enumerate(entries, 1):
        try:
            found.append(_read_entry(entry, puzzle))
        except InputError as error:
            raise InputError("play.error.weighing", number=number, cause=error.message) from None
        yield None
    return found


def read_log(text: str, puzzle: Puzzle) -> Job[Log]:
    """The weighings of a game, whose genuine coins weigh `GRAMS`."""
    return tuple(
        (made, shown if isinstance(shown, str) else plain(shown - coins.grams(made, 0)))
        for made, shown in (yield from read_entries(text, puzzle))
    )


def _read_entry(entry: str, puzzle: Puzzle) -> Written:
    if puzzle.instrument.name == "digital":
        if not (found := _ON_A_DIGITAL_SCALE.fullmatch(entry)):
            raise InputError("play.error.entry", value=excerpt(entry), example="1-4.g.39")
        return Written(puzzle.weighing(coins.read_pan(found[1], puzzle)), read_grams(found[2]))
    if not (found := _ON_A_BALANCE.fullmatch(entry)):
        raise InputError("play.error.entry", value=excerpt(entry), example="1-4.lt.5-8")
    scale, left, outcome, right = found.groups(SCALE_NAMES[0])
    pans = coins.read_pan(left, puzzle), coins.read_pan(right, puzzle)
    return Written(puzzle.weighing(*pans, read_scale(scale, puzzle)), _OUTCOMES[outcome])


def write_log(log: Log) -> str:
    return write_entries(
        Written(made, seen if isinstance(seen, str) else coins.grams(made, seen))
        for made, seen in log
    )


def write_entries(entries: Iterable[Written]) -> str:
    return ";".join(
        write_entry(made, _WORDS[shown] if isinstance(shown, str) else _decimal(shown))
        for made, shown in entries
    )


def write_entry(weighing: Weighing, shown: str) -> str:
    if not weighing.pans[1]:
        taken = weighing.taken if weighing.repeats else weighing.pans[0]
        return f"{coins.write_coins(taken)}.g.{shown}"
    left, right = map(coins.write_coins, weighing.pans)
    scale = f"{SCALE_NAMES[weighing.scale]}:" if weighing.scale else ""
    return f"{scale}{left}.{shown}.{right}"


def _decimal(grams: int | Fraction) -> str:
    whole, part = divmod(round(grams * 10_000), 10_000)
    return f"{whole}.{part:04}".rstrip("0").rstrip(".")


def read_answer(token: str, puzzle: Puzzle) -> Verdict:
    try:
        text = b64decode(token + "=" * (-len(token) % 4), b"-_", validate=True).decode()
        named, rest = text.split(";")
        if puzzle.ask.name == "count":
            return puzzle.verdict(count=int(rest))
        return puzzle.verdict(coins.read_coins(named, puzzle), rest or None)
    except ValueError:
        raise InputError("play.error.answer") from None


def write_answer(verdict: Verdict) -> str:
    """The coins, then their direction, or the lower one's if they differ, or else a count."""
    rest: str | None = verdict.direction
    match verdict.answer:
        case int(light), int(heavy):
            rest = "light" if light < heavy else "heavy"
        case int(count):
            rest = str(count)
    text = f"{coins.write_coins(verdict.coins)};{rest or ''}"
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")
