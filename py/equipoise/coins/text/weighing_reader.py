"""One weighing as people write it: "Round #1: 1,2,3 v 4,5,6" or "1~3번과 4~6번 비교하기"."""

import re

from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Weighing
from equipoise.coins.text.coin_reader import coin_names, read_pan
from equipoise.errors import InputError, excerpt

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_WORD = "|".join(NUMBER_WORDS)
_TURN = r"(?:weighing|weigh|round|step|try|turn|test|trial|measurement|case|w|저울질|단계)"
_ORDINAL = r"(?:first|second|third|fourth|fifth|sixth|seventh|eighth|last|final|next)"
_NUMBER = r"[0-9]{1,3}(?:st|nd|rd|th|[a-c])?"
_KOREAN = r"(?:(?:첫|두|세|네|다섯|여섯|일곱|[0-9]{1,3}) ?번째|[0-9]{1,3} ?(?:회차|회|차|단계))"
_LABEL = re.compile(
    rf"(?:(?:the )?{_ORDINAL}(?: {_TURN})?|{_NUMBER} {_TURN}|(?:then|finally|now)\b|"
    rf"(?:{_KOREAN}|마지막)(?: ?(?:저울질|비교|측정))?|먼저|그다음)(?: ?[:,.]| [-–—](?= )|(?=\s))|"
    rf"(?!weigh ){_TURN} ?(?:#|no\.? )?(?:{_NUMBER}|{_WORD})(?: ?[:.)]| [-–—](?= )|(?=\t))|"
    # "(1)" is a label, unless the coins are written in the same way.
    rf"\({_NUMBER}\)(?!.*\( ?[0-9]+ ?\))(?! ?(?:vs?\b|versus|against|[대/|,+:]))[.:]?|"
    rf"(?:weigh |#)?{_NUMBER}번?(?:\.(?![0-9.])|\)(?! ?(?:vs?\b|versus|against|[대/|,+])))|"
    r"[①-⑳]",
    re.IGNORECASE,
)
_LABEL_OR_PAN = re.compile(rf"(?:weigh |#)?{_NUMBER}번? ?:", re.IGNORECASE)
_SCALE = re.compile(
    r"(?:(?:on )?scale |저울 ?)([a-z])(?![a-z])(?:에서|로)? ?[:,]?|(?:on )?([a-z])(?: ?저울)? ?:",
    re.IGNORECASE,
)
_VERBS = re.compile(
    r"^(?:(?:we|you|I) )?(?:weigh|compare|put|place|take)\b(?: from)?|"
    r"(?:[을를] ?)?(?:비교|에서 꺼내 무게 재기|무게 재기|답니다|단다|잰다)[가-힣]*$",
    re.IGNORECASE,
)
# In order of certainty: a V is a coin's letter if something plainer parts the pans.
_PLAINLY_BETWEEN = (
    re.compile(r"[/|대]|(?<![a-z])(?:against|versus)(?![a-z])", re.IGNORECASE),
    re.compile(r"(?<![a-zA-Z])(?:vs|Vs|VS|v|V)\.?(?![a-zA-Z])|(?<=[A-Z])vs?(?=[A-Z])"),
)
_BETWEEN = (*_PLAINLY_BETWEEN, *map(re.compile, (":", r"\t\t+", r"\t", r"\bwith\b")))
_AND = re.compile("[과와]")
_HOW_MANY = re.compile(rf"([0-9]{{1,7}}) ?(?:coins|balls|개씩?)|({_WORD})(?: coins?| balls?)?")
_THOUSANDS = re.compile(r"(?<![0-9])(?=([0-9]{1,3}),([0-9]{3})(?![0-9]))")


def without_label(entry: str) -> str:
    """What follows "2.", "First weighing:" or "round #1:". A bare "1:" may be a pan, and stays."""
    label = _LABEL.match(entry)
    return entry[label.end() :].strip() if label else entry


def parts_pans(entry: str) -> bool:
    """Whether something in this text could stand between two pans."""
    return "비교" in entry or any(between.search(entry) for between in _BETWEEN)


def read_entry(entry: str, puzzle: Puzzle) -> Weighing:
    """A weighing from text that is `narrowed`, with single spaces."""
    has_two_pans = bool(puzzle.instrument.all_outcomes)
    entry = without_label(entry).removesuffix(".")
    if (label := _LABEL_OR_PAN.match(entry)) and (
        not has_two_pans or _holds_both_pans(entry[label.end() :])
    ):
        entry = entry[label.end() :].lstrip()
    scale, entry = _take_scale(entry, puzzle)
    pans = _split(entry) if has_two_pans else [entry, ""]
    pans = [_VERBS.sub("", pan.strip()).strip() for pan in pans]
    _refuse_counts(entry, pans, puzzle)
    for first, second in (pair for pan in pans for pair in _THOUSANDS.findall(pan)):
        if int(first + second) <= puzzle.last_coin:
            raise InputError("plan.error.thousands", first=first, second=second)
    left, right = (read_pan(pan, puzzle) for pan in pans)
    if len({name[0].isdigit() for pan in pans for name in coin_names(pan)}) > 1:
        raise InputError("plan.error.mixed")
    return puzzle.weighing(left, right, scale)


def _holds_both_pans(rest: str) -> bool:
    """Whether the "1:" before this is a label. In "1:2:3" it could as well be a third pan."""
    plainly = any(between.search(rest) for between in _PLAINLY_BETWEEN)
    return plainly or (rest[:1].isspace() and parts_pans(rest.strip()))


def _split(entry: str) -> list[str]:
    ways = (*_BETWEEN, _AND) if "비교" in entry else _BETWEEN
    pans = next((parts for way in ways if len(parts := way.split(entry.strip())) > 1), [entry])
    # A table's first column may number the weighings.
    if len(pans) == 3 and "\t" in entry and pans[0].isdecimal() and not pans[1].strip().isalnum():
        pans = pans[1:]
    if len(pans) != 2:
        key = "plan.error.one_pan" if len(pans) < 2 else "plan.error.many_pans"
        raise InputError(key, value=excerpt(entry.replace("\t", " ")))
    return pans


def _refuse_counts(entry: str, pans: list[str], puzzle: Puzzle) -> None:
    """ "4 against 4" says how many coins are weighed, and not which."""
    count = int(pans[0]) if pans[0] == pans[1] and re.fullmatch("[0-9]{1,7}", pans[0]) else 0
    if not 2 * count <= puzzle.last_coin:
        return
    if found := next(filter(None, (_HOW_MANY.fullmatch(pan.lower()) for pan in pans)), None):
        count = int(found[1]) if found[1] else NUMBER_WORDS.index(found[2]) + 1
    if count:
        one, other = (f"{k + 1}-{k + count}" if count > 1 else f"{k + 1}" for k in (0, count))
        example = f"{one} v {other}" if puzzle.instrument.all_outcomes else one
        raise InputError("plan.error.counts", value=excerpt(entry.strip()), example=example)


def _take_scale(entry: str, puzzle: Puzzle) -> tuple[int, str]:
    names = list(puzzle.instrument.scale_names)
    found = _SCALE.match(entry)
    # In "A : B" the letter is a coin.
    if found and found[2] and len(names) == 1 and not parts_pans(entry[found.end() :].strip()):
        found = None if puzzle.instrument.all_outcomes else found
    if not found:
        if len(names) > 1:
            raise InputError("plan.error.which_scale", allowed=names)
        return 0, entry
    name = (found[1] or found[2]).upper()
    if name not in names:
        raise InputError("plan.error.scale", value=name, allowed=names, count=len(names))
    return names.index(name), entry[found.end() :]
