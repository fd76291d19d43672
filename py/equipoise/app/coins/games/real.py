"""Real coins: the weighings made so far go in, and out comes the next one, or the answer.

The link holds each weighing with its outcome, so any strategy may have begun it. If none that is
known here did, a rule or a search goes on from what those weighings have shown.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NotRequired, TypedDict

from equipoise import coins
from equipoise.app.cache import cached_job
from equipoise.app.coins.games.positions import replay
from equipoise.app.coins.shared.challenges import CHALLENGES
from equipoise.app.coins.shared.game_link import Log, read_log, write_log
from equipoise.app.coins.shared.parts import (
    Marked,
    Pans,
    Runs,
    Weighed,
    known_data,
    log_data,
    runs,
    weighing_data,
)
from equipoise.app.coins.shared.puzzle_link import read_puzzle
from equipoise.app.operations import operation
from equipoise.coins import OUTCOMES, Node, Position, Puzzle, Search, Verdict
from equipoise.coins.model.tree import Plan, Tree
from equipoise.coins.play.resume import best_for_one_fake
from equipoise.core import limits
from equipoise.core.jobs import Job, Progress, within
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

OPENING = [("real.open", challenge.link) for challenge in CHALLENGES]
SEARCH_SECONDS = 3
_ROOM_FOR_THE_PUZZLE = 200
"""Characters of a link kept for all but the weighings."""


class NextWeighing(Pans):
    most: int
    """The weighings that are enough, with those already made."""
    logs: dict[str, str]
    """The link's log after each outcome."""


class RealAnswer(TypedDict):
    said: Message
    coins: Runs
    direction: str | None


class RealStory(TypedDict):
    """It has just one of the last four."""

    log: list[Weighed]
    undo: str | None
    known: list[Marked]
    maybe_broken: list[int]
    assumption: Message
    step: NotRequired[NextWeighing]
    answer: NotRequired[RealAnswer]
    impossible: NotRequired[Message]
    unsolvable: NotRequired[Message]


@operation
def open_(params: Params) -> Job[RealStory]:
    puzzle = read_puzzle(params)
    log = yield from read_log(params.text("log"), puzzle)
    before, position = yield from _replay(puzzle, log)
    sound = position if position.count else before
    data: RealStory = {
        "log": log_data(log),
        "undo": write_log(log[:-1]) or None,
        "known": known_data(sound),
        "maybe_broken": sound.maybe_broken,
        "assumption": _assumption(puzzle),
    }
    if not position.count:
        return {**data, "impossible": (yield from _suspicion(puzzle, log))}
    if verdict := position.verdict:
        return {**data, "answer": _answer(verdict)}
    try:
        return {**data, "step": _step(log, (yield from _plan(puzzle, log)))}
    except coins.Unsolvable as error:
        return {**data, "unsolvable": error.message}


def _replay(puzzle: Puzzle, log: Log) -> Job[tuple[Position, Position]]:
    """The positions before and after the last weighing, which alone may be impossible."""
    before = yield from replay(puzzle, log[:-1])
    if not before.count:
        raise InputError("real.error.contradiction", number=len(before.log))
    return before, (yield from replay(puzzle, log))


def _answer(verdict: Verdict) -> RealAnswer:
    return {"said": verdict.message(), "coins": runs(verdict.coins), "direction": verdict.direction}


def _step(log: Log, plan: Plan) -> NextWeighing:
    assert isinstance(plan.root, Node)
    weighing = plan.root.weighing
    logs: dict[str, str] = {outcome: write_log((*log, (weighing, outcome))) for outcome in OUTCOMES}
    if len(logs["="]) > limits.LINK_LENGTH - _ROOM_FOR_THE_PUZZLE:
        raise InputError("real.error.too_long", most=limits.LINK_LENGTH)
    return {**weighing_data(weighing), "most": len(log) + plan.weighings, "logs": logs}


@cached_job()
def _plan(puzzle: Puzzle, log: Log) -> Job[Plan]:
    """The shortest way on that is known or soon found. May raise Unsolvable."""
    position = yield from replay(puzzle, log)
    by_rule = [plan for way in coins.ways(puzzle) if (plan := _follow(way.plan, log))]
    if best := best_for_one_fake(position):
        return best
    with suppress(InputError):
        if log and (onward := _follow((yield from _plan(puzzle, log[:-1])), log[-1:])):
            return onward
    return (yield from _improve(position, min(by_rule, key=lambda p: p.weighings, default=None)))


def _follow(plan: Plan, log: Log) -> Plan | None:
    """What is left of the plan, if these are its weighings."""
    tree: Tree | None = plan.root
    for weighing, outcome in log:
        if not isinstance(tree, Node) or tree.weighing != weighing:
            return None
        tree = tree.after(outcome)
    return Plan(tree, plan.weighings - len(log)) if isinstance(tree, Node) else None


def _improve(position: Position, plan: Plan | None) -> Job[Plan]:
    """The shortest way on that a brief search finds."""
    search, deadline = Search(position), time.monotonic() + SEARCH_SECONDS
    if plan is None:
        if position.log and not search.is_feasible:
            raise InputError("real.error.lost")
        plan = yield from search.any_plan()
    good_enough = max(1, coins.lower_bound(position.puzzle).weighings - len(position.log))
    while plan.weighings > good_enough and search.is_feasible:
        fewer = plan.weighings - 1
        yield Progress(Message("coins.progress.search", weighings=len(position.log) + fewer))
        found = yield from within(deadline - time.monotonic(), search.plan_within(fewer))
        if not isinstance(found, Plan):
            break
        plan = found
    return plan


def _assumption(puzzle: Puzzle) -> Message:
    """What must be true of the real coins for the answer to be right."""
    rules = puzzle.rules
    least, most = rules.fakes[0], rules.fakes[-1]
    if rules.subject:
        return Message("real.assume.halves")
    if rules.broken:
        return Message("real.assume.broken")
    if most > 1:
        key = "real.assume.exactly" if least == most else "real.assume.between"
        return Message(key, least=least, most=most)
    if len(rules.directions) > 1:
        return Message("real.assume.one" if least else "real.assume.one_at_most")
    return Message(f"real.assume.only.{rules.directions[0]}")


def _suspicion(puzzle: Puzzle, log: Log) -> Job[Message]:
    """A nearby assumption that would explain outcomes which this puzzle cannot."""
    if all(outcome == "=" for _, outcome in log):
        return Message("real.suspect.all_alike")
    for other, said in _neighbours(puzzle):
        position = Position(other)
        for weighing, outcome in log:
            position = yield from position.following(weighing, outcome)
            if not position.count:
                break
        else:
            return said
    return Message("real.suspect.slip")


def _neighbours(puzzle: Puzzle) -> Iterator[tuple[Puzzle, Message]]:
    rules = puzzle.rules
    if rules.subject or rules.broken:
        return
    if len(rules.directions) == 1:
        heavy = rules.directions[0] == "light"
        said = Message("real.suspect.heavy" if heavy else "real.suspect.light")
        yield coins.puzzle("lighter", puzzle.n, heavy=heavy), said
    for fakes in rules.fakes[-1] + 1, rules.fakes[0] - 1:
        # Not every number of fakes makes a puzzle.
        with suppress(InputError):
            other = coins.puzzle("k-fakes", puzzle.n, fakes=fakes)
            yield other, Message("real.suspect.count", fakes=fakes)
