"""Plans as people post them. What could be read in two ways is refused.

    1,2,3 v 4,5,6                     1,2,3 v 4,5,6
    1,4,7 v 2,5,8                     if equal: 7 v 8
                                        if equal: 9 is the fake
                                      if left is lighter: 1 v 2

The left plan makes every weighing, whatever happens. In the right one an "if" belongs to the
nearest weighing above it that is indented less, or else to the first. Posts often lose their
indentation, so lines that all start alike are first tried depth first, each "if" going to the
latest weighing that still needs it. That reading is taken only if it leaves no branch unfinished.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from equipoise.coins.model.answers import Verdict
from equipoise.coins.model.puzzle import Puzzle, check_puzzle
from equipoise.coins.model.weighing import Log, Outcome, Weighing
from equipoise.coins.positions.position import Position
from equipoise.coins.positions.starting import start
from equipoise.coins.text.branch_reader import (
    read_answer,
    read_condition,
    says_nothing,
    split_condition,
)
from equipoise.coins.text.coin_reader import narrowed
from equipoise.coins.text.weighing_reader import parts_pans, read_entry, without_label
from equipoise.core.jobs import Job, finish
from equipoise.errors import InputError, excerpt

MOST_CHARACTERS = 100_000
MOST_WEIGHINGS = 64
MOST_LINES = 1_200

_INDENT = re.compile(r"(?:\s|[-*•+](?= )|[│├└─])*")
_CIRCLED = re.compile(r"^(\s*)[①-⑳](?=[^①-⑳]*$)")
_BEFORE_CONDITION = re.compile(r"[.,] (?=if |otherwise|else\b)", re.I)
_REMARK = re.compile(r"(?<=[0-9A-Z)]) \((?=[^()]*(?:[a-z]{3}|[가-힣]{2}))[^()0-9]{1,200}\)\.?$")
_HEADINGS = re.compile(
    r"(?:[^\t]*\t)?(?:left|왼쪽)[^\t]*\t+(?:right|오른쪽)[^\t]*|```\w*|[-=_,.]{3,}", re.I
)


@dataclass
class Fork:
    """A weighing in a plan that branches, with what follows each outcome, or any other."""

    weighing: Weighing
    after: dict[Outcome, "Fork | Verdict | None"] = field(default_factory=dict)
    otherwise: "Fork | Verdict | None" = None


TypedPlan: TypeAlias = list[Weighing] | Fork


class _Line(NamedTuple):
    number: int
    indent: int
    condition: str | None
    step: Weighing | Verdict | None


def step_after(plan: TypedPlan, log: Log) -> Weighing | Verdict | None:
    """What the plan says after these outcomes."""
    if isinstance(plan, list):
        return plan[len(log)] if len(log) < len(plan) else None
    here: Fork | Verdict | None = plan
    for _, outcome in log:
        here = here.after.get(outcome, here.otherwise) if isinstance(here, Fork) else None
    return here.weighing if isinstance(here, Fork) else here


def read_plan(text: str, puzzle: Puzzle) -> TypedPlan:
    """A list of weighings, or a Fork if it branches. A line opening with "# " is a note."""
    return finish(reading(text, puzzle))


def reading(text: str, puzzle: Puzzle) -> Job[TypedPlan]:
    """`read_plan` as a job."""
    check_puzzle(puzzle)
    entries = _entries(text)
    if any(split_condition(without_label(entry))[0] for _, _, entry in entries):
        return (yield from _branching(entries, puzzle))
    if len(entries) > MOST_WEIGHINGS:
        raise InputError("plan.error.too_many", most=MOST_WEIGHINGS)
    plan = []
    for number, (_, _, entry) in enumerate(entries, 1):
        yield None
        try:
            plan.append(read_entry(entry, puzzle))
        except InputError as error:
            raise InputError("plan.error.weighing", number=number, cause=error.message) from None
    return plan


def read_weighing(text: str, puzzle: Puzzle) -> Weighing:
    """Exactly one weighing."""
    check_puzzle(puzzle)
    if len(entries := _entries(text)) != 1:
        raise InputError("plan.error.just_one")
    return read_entry(entries[0][2], puzzle)


def _entries(text: object) -> list[tuple[int, int, str]]:
    """Each part of each line, with the line's number and indentation."""
    if not isinstance(text, str):
        raise InputError("plan.error.not_text", value=excerpt(text))
    if len(text) > MOST_CHARACTERS:
        raise InputError("plan.error.too_long", most=MOST_CHARACTERS)
    entries = []
    for number, typed in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        line = narrowed(_CIRCLED.sub(r"\1", typed)).replace("**", "")
        if line.lstrip().startswith("# ") or _HEADINGS.fullmatch(line.strip()):
            continue
        lead = (_INDENT.match(line) or [""])[0]
        # A tree drawn as text, as we write one, has a bare sign for a condition.
        line = (
            re.sub(r"^([<=>]) ", r"\1: ", line[len(lead) :]) if "─" in lead else line[len(lead) :]
        )
        spaced = re.sub(r" ?\t ?", "\t", re.sub(r"[^\S\t]+", " ", line.replace("`", "")))
        for part in (_REMARK.sub("", each.strip()) for each in spaced.split(";")):
            # A label on a line of its own only heads the next.
            if (body := without_label(part)) or part[-1:] not in ":":
                parts = _BEFORE_CONDITION.split(body)
                indent = len(lead.expandtabs(4))
                entries += [(number, indent, each) for each in (parts if parts[1:] else [part])]
    return entries


def _branching(entries: list[tuple[int, int, str]], puzzle: Puzzle) -> Job[Fork]:
    if len(entries) > MOST_LINES:
        raise InputError("plan.error.many_lines", most=MOST_LINES)
    lines: list[_Line] = []
    is_waiting = False
    for number, indent, entry in entries:
        condition, rest = split_condition(without_label(entry))
        try:
            step = _read_step(rest, puzzle) if rest else None
        except InputError as error:
            raise _at(number, error) from None
        if is_waiting and not condition:
            lines[-1] = lines[-1]._replace(step=step)
        else:
            lines.append(_Line(number, indent, condition, step))
        is_waiting = not rest
        yield None
    first, *others = lines
    if first.condition or not isinstance(first.step, Weighing):
        raise _at(first.number, InputError("plan.error.no_parent"))
    if len({line.indent for line in others}) == 1 and all(line.condition for line in others):
        root, waiting = Fork(first.step), others[::-1]
        if (yield from _depth_first(root, [start(puzzle)], waiting)) and not waiting:
            return root
    return _by_indentation(Fork(first.step), others, puzzle)


def _at(number: int, error: InputError) -> InputError:
    return InputError("plan.error.line", number=number, cause=error.message)


def _read_step(text: str, puzzle: Puzzle) -> Weighing | Verdict | None:
    if says_nothing(text := without_label(text) or text):
        return None
    is_weighing = parts_pans(text) and not text.lower().startswith(("answer", "fake", "가짜"))
    return (not is_weighing and read_answer(text, puzzle)) or read_entry(text, puzzle)


def _attach(fork: Fork, line: _Line, outcomes: list[Outcome] | None) -> Fork | Verdict | None:
    child = Fork(line.step) if isinstance(line.step, Weighing) else line.step
    if outcomes is None:
        fork.otherwise = child
    fork.after.update(dict.fromkeys(outcomes or (), child))
    return child


def _by_indentation(root: Fork, lines: list[_Line], puzzle: Puzzle) -> Fork:
    above: list[tuple[int, Fork | Verdict | None]] = [(-1, root)]
    for line in lines:
        while above[-1][0] >= line.indent:
            above.pop()
        indent, fork = above[-1]
        try:
            if not isinstance(fork, Fork):
                raise InputError("plan.error.no_parent")
            if line.condition is None:
                if fork.after or fork.otherwise:
                    raise InputError("plan.error.no_condition")
                above[-1] = indent, _attach(fork, line, None)
                continue
            outcomes = read_condition(line.condition, fork.weighing, puzzle)
            if fork.otherwise or fork.after.keys() & set(outcomes or ()):
                raise InputError("plan.error.indent", value=excerpt(line.condition))
        except InputError as error:
            raise _at(line.number, error) from None
        above.append((line.indent, _attach(fork, line, outcomes)))
    return root


def _depth_first(fork: Fork, positions: list[Position], waiting: list[_Line]) -> Job[bool]:
    """Take the lines that this weighing needs from the end of `waiting`. Is it then finished?"""
    if len(positions[0].log) >= MOST_WEIGHINGS or len(positions) > MOST_LINES:
        return False
    untold: dict[Outcome, list[Position]] = {}
    for position in positions:
        for outcome, after in (yield from position.branches(fork.weighing)).items():
            untold.setdefault(outcome, []).append(after)
    while waiting and untold:
        line = waiting[-1]
        try:
            outcomes = read_condition(line.condition or "", fork.weighing, positions[0].puzzle)
        except InputError:
            break
        reached = [after for each in outcomes or untold for after in untold.get(each, ())]
        is_open = any(after.verdict is None for after in reached)
        if not reached or is_open != isinstance(line.step, Weighing):
            break
        child = _attach(fork, waiting.pop(), outcomes)
        if isinstance(child, Fork) and not (yield from _depth_first(child, reached, waiting)):
            return False
        untold = {each: untold[each] for each in untold if outcomes and each not in outcomes}
    return all(after.verdict for afters in untold.values() for after in afters)
