"""Plans as people write them. What could be read in two ways is refused."""

import re

from equipoise.coins.model.puzzle import Puzzle, check_puzzle
from equipoise.coins.model.weighing import Weighing
from equipoise.coins.text.coin_reader import coin_names, narrowed, read_pan
from equipoise.core.jobs import Job, finish
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

MOST_CHARACTERS = 100_000
MOST_WEIGHINGS = 64

_NUMBERING = re.compile(
    r"(?:첫|두|세|네|다섯|여섯) ?번째(?: 저울질)? ?:|"
    r"(?:(?:weighing|step|w|#|저울질) ?)?\(?[0-9]{1,3}(?:st|nd|rd|th)?(?: weighing)?"
    r"(?:번째|번|회|차)?(?: 저울질)?"
    r"(?: ?:|\.(?![0-9.])|\)(?! ?(?:vs?\b|versus|against|[대/|,+])))|[-*•] ",
    re.IGNORECASE,
)
_SCALE = re.compile(
    r"(?:(?:on )?scale |저울 ?)([a-z])\b ?[:,]?|(?:on )?([a-z])(?: ?저울)? ?:", re.IGNORECASE
)
# In order of certainty: a V is a coin's letter if something plainer parts the pans.
_BETWEEN_PANS = (
    re.compile(r"[/|대]|(?<![a-z])(?:against|versus)(?![a-z])", re.IGNORECASE),
    re.compile(r"(?<![a-zA-Z])(?:vs|Vs|VS|v|V)\.?(?![a-zA-Z])|(?<=[A-Z])vs?(?=[A-Z])"),
)
_THOUSANDS = re.compile(r"(?<![0-9])(?=([0-9]{1,3}),([0-9]{3})(?![0-9]))")


def read_plan(text: str, puzzle: Puzzle) -> list[Weighing]:
    """The weighings, one to a line or parted by semicolons. A line opening with "# " is a note."""
    return finish(reading(text, puzzle))


def reading(text: str, puzzle: Puzzle) -> Job[list[Weighing]]:
    """`read_plan` as a job."""
    check_puzzle(puzzle)
    if not isinstance(text, str):
        raise InputError("plan.error.not_text", value=excerpt(text))
    if len(text) > MOST_CHARACTERS:
        raise InputError("plan.error.too_long", most=MOST_CHARACTERS)
    lines = (
        line
        for line in narrowed(text.lstrip("\ufeff")).splitlines()
        if not line.lstrip().startswith("# ")
    )
    entries = [" ".join(part.split()) for line in lines for part in line.split(";") if part.strip()]
    if len(entries) > MOST_WEIGHINGS:
        raise InputError("plan.error.too_many", most=MOST_WEIGHINGS)
    plan = []
    for number, entry in enumerate(entries, 1):
        yield None
        try:
            plan.append(_read_entry(entry, puzzle))
        except InputError as error:
            raise InputError("plan.error.weighing", number=number, cause=error.message) from None
    return plan


def read_weighing(text: str, puzzle: Puzzle) -> Weighing:
    """Exactly one weighing."""
    try:
        plan = read_plan(text, puzzle)
    except InputError as error:
        cause = error.message.values.get("cause")
        if isinstance(cause, Message):
            raise InputError(cause.key, **cause.values) from None
        raise
    if len(plan) != 1:
        raise InputError("plan.error.just_one")
    return plan[0]


def _read_entry(entry: str, puzzle: Puzzle) -> Weighing:
    if numbering := _NUMBERING.match(entry):
        entry = entry[numbering.end() :].lstrip()
    scale, entry = _take_scale(entry, puzzle)
    pans = [entry, ""]
    if puzzle.instrument.all_outcomes:
        pans = next((parts for p in _BETWEEN_PANS if len(parts := p.split(entry)) > 1), [entry])
    if len(pans) != 2:
        key = "plan.error.one_pan" if len(pans) < 2 else "plan.error.many_pans"
        raise InputError(key, value=excerpt(entry))
    pans = [pan.removesuffix(".") for pan in pans]
    for first, second in (pair for pan in pans for pair in _THOUSANDS.findall(pan)):
        if int(first + second) <= puzzle.last_coin:
            raise InputError("plan.error.thousands", first=first, second=second)
    left, right = (read_pan(pan, puzzle) for pan in pans)
    if len({name[0].isdigit() for pan in pans for name in coin_names(pan)}) > 1:
        raise InputError("plan.error.mixed")
    return puzzle.weighing(left, right, scale)


def _take_scale(entry: str, puzzle: Puzzle) -> tuple[int, str]:
    names = list(puzzle.instrument.scale_names)
    found = _SCALE.match(entry)
    if not found:
        if len(names) > 1:
            raise InputError("plan.error.which_scale", allowed=names)
        return 0, entry
    name = (found[1] or found[2]).upper()
    if name not in names:
        raise InputError("plan.error.scale", value=name, allowed=names, count=len(names))
    return names.index(name), entry[found.end() :]
