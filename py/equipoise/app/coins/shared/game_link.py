"""How a game is written in a link.

log=1-4.lt.5-8;B:1,2.eq.3,4     weighings with their outcomes, and the scale if it is not A
answer=NztoZWF2eQ               "7;heavy" in base64, so that a shared win spoils nothing
game=7                          the seed of a hidden fake; without it, the opponent answers
hint=2&hinted=1                 the degree of hint on show, and that this game has had one
"""

import re
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Sequence

from equipoise.coins import CoinSet, Outcome, Puzzle, Verdict, Weighing
from equipoise.coins.model.weighing import SCALE_NAMES
from equipoise.coins.play.coach import Log as Log
from equipoise.coins.text.coin_reader import narrowed, stack_of_runs
from equipoise.core.jobs import Job
from equipoise.errors import InputError, excerpt

MOST_WEIGHINGS = 200
_OUTCOMES: dict[str, Outcome] = {"lt": "<", "eq": "=", "gt": ">"}
_WORDS = {outcome: word for word, outcome in _OUTCOMES.items()}
_ENTRY = re.compile(r"(?:([A-Z]):)?([^.]*)\.(lt|eq|gt)\.([^.]*)")
_RUN = re.compile(r"([0-9]{1,12})(?:-([0-9]{1,12}))?")


def read_coins(text: str, puzzle: Puzzle) -> CoinSet:
    """Coins as people type them: "1-4, 9 12"."""
    last_coin = puzzle.n + puzzle.rules.spare
    plain = re.sub(r" ?(?:[-–—−~]|\.\.) ?", "-", " ".join(narrowed(text).split()))
    return stack_of_runs(_read_run(part, last_coin) for part in plain.replace(",", " ").split())


def _read_run(part: str, last_coin: int) -> tuple[int, int]:
    found = _RUN.fullmatch(part)
    if not found:
        raise InputError("play.error.coins", value=excerpt(part))
    first, last = int(found[1]), int(found[2] or found[1])
    for end in first, last:
        if not 1 <= end <= last_coin:
            raise InputError("coins.error.unknown_coin", value=str(end), last=last_coin)
    if first > last:
        raise InputError("play.error.backwards", first=str(first), last=str(last))
    return first, last


def write_coins(coins: CoinSet) -> str:
    return ",".join(f"{a}" if a == b else f"{a}-{b}" for a, b in coins.runs())


def read_scale(name: str, puzzle: Puzzle) -> int:
    names = list(SCALE_NAMES[: puzzle.rules.scales])
    if name not in names:
        raise InputError("link.not_allowed", name="scale", value=excerpt(name), allowed=names)
    return names.index(name)


def read_log(text: str, puzzle: Puzzle) -> Job[Log]:
    entries = text.split(";") if text else []
    if len(entries) > MOST_WEIGHINGS:
        raise InputError("play.error.too_many", most=MOST_WEIGHINGS)
    log = []
    for number, entry in enumerate(entries, 1):
        try:
            log.append(_read_entry(entry, puzzle))
        except InputError as error:
            raise InputError("play.error.weighing", number=number, cause=error.message) from None
        yield None
    return tuple(log)


def _read_entry(entry: str, puzzle: Puzzle) -> tuple[Weighing, Outcome]:
    found = _ENTRY.fullmatch(entry)
    if not found:
        raise InputError("play.error.entry", value=excerpt(entry))
    scale, left, outcome, right = found.groups(SCALE_NAMES[0])
    pans = read_coins(left, puzzle), read_coins(right, puzzle)
    return puzzle.weighing(*pans, read_scale(scale, puzzle)), _OUTCOMES[outcome]


def write_log(log: Sequence[tuple[Weighing, Outcome]]) -> str:
    return ";".join(_write_entry(*entry) for entry in log)


def _write_entry(weighing: Weighing, outcome: Outcome) -> str:
    left, right = map(write_coins, weighing.pans)
    scale = f"{SCALE_NAMES[weighing.scale]}:" if weighing.scale else ""
    return f"{scale}{left}.{_WORDS[outcome]}.{right}"


def read_answer(token: str, puzzle: Puzzle) -> Verdict:
    try:
        text = b64decode(token + "=" * (-len(token) % 4), b"-_", validate=True).decode()
        named, direction = text.split(";")
        return puzzle.verdict(read_coins(named, puzzle), direction or None)
    except ValueError:
        raise InputError("play.error.answer") from None


def write_answer(verdict: Verdict) -> str:
    text = f"{write_coins(CoinSet.of(verdict.coins))};{verdict.direction or ''}"
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")
