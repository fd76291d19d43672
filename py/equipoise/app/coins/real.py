"""Real coins: the weighings made so far go in, and out comes the next one, or the answer.

The link holds each weighing with its outcome, so any strategy may have begun it. If none that is
known here did, a rule or a search goes on from what those weighings have shown.
"""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from equipoise import coins
from equipoise.app.coins.challenges import CHALLENGES
from equipoise.app.coins.coins import known_data, read_puzzle, runs, weighing_data
from equipoise.app.coins.game_link import Log, read_log, write_log
from equipoise.app.coins.positions import replay
from equipoise.app.operations import Data, operation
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


class _Route(NamedTuple):
    """A plan that takes over after these weighings."""

    puzzle: Puzzle
    start: Log
    plan: Plan


_routes: deque[_Route] = deque(maxlen=16)
"""So that a tap does not search again."""


@operation
def open_(params: Params) -> Job[Data]:
    """The story so far, and one of `step`, `answer`, `impossible` and `unsolvable`."""
    puzzle = read_puzzle(params)
    log = yield from read_log(params.text("log"), puzzle)
    before, position = yield from _replay(puzzle, log)
    sound = position if position.count else before
    data = {
        "log": [{**weighing_data(weighing), "outcome": outcome} for weighing, outcome in log],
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
        return {**data, "step": _step(log, (yield from _plan(position)))}
    except coins.Unsolvable as error:
        return {**data, "unsolvable": error.message}


def _replay(puzzle: Puzzle, log: Log) -> Job[tuple[Position, Position]]:
    """The positions before and after the last weighing, which alone may be impossible."""
    before = yield from replay(puzzle, log[:-1])
    if not before.count:
        raise InputError("real.error.contradiction", number=len(before.log))
    return before, (yield from replay(puzzle, log))


def _answer(verdict: Verdict) -> Data:
    return {"said": verdict.message(), "coins": runs(verdict.coins), "direction": verdict.direction}


def _step(log: Log, plan: Plan) -> Data:
    assert isinstance(plan.root, Node)
    weighing = plan.root.weighing
    logs = {outcome: write_log((*log, (weighing, outcome))) for outcome in OUTCOMES}
    if len(logs["="]) > limits.LINK_LENGTH - _ROOM_FOR_THE_PUZZLE:
        raise InputError("real.error.too_long", most=limits.LINK_LENGTH)
    return {**weighing_data(weighing), "most": len(log) + plan.weighings, "logs": logs}


def _plan(position: Position) -> Job[Plan]:
    """The shortest way on that is known or soon found. May raise Unsolvable."""
    puzzle, log = position.puzzle, position.log
    for route in _routes:
        if route.puzzle == puzzle and (plan := _follow(route, log)):
            return plan
    by_rule = [_Route(puzzle, (), way.plan) for way in coins.ways(puzzle)]
    if best := best_for_one_fake(position):
        return best
    fitting = [plan for route in by_rule if (plan := _follow(route, log))]
    plan = yield from _improve(position, min(fitting, key=lambda p: p.weighings, default=None))
    _routes.appendleft(_Route(puzzle, log, plan))
    return plan


def _follow(route: _Route, log: Log) -> Plan | None:
    """What is left of the route, if these are its weighings."""
    if log[: len(route.start)] != route.start:
        return None
    since = log[len(route.start) :]
    tree: Tree | None = route.plan.root
    for weighing, outcome in since:
        if not isinstance(tree, Node) or tree.weighing != weighing:
            return None
        tree = tree.after(outcome)
    return Plan(tree, route.plan.weighings - len(since)) if isinstance(tree, Node) else None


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
