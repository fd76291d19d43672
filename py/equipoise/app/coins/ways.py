"""The ways to solve a puzzle, kept between requests, and why fewer weighings will not do."""

import re
from functools import lru_cache

from equipoise import coins
from equipoise.app.coins.coins import read_puzzle
from equipoise.app.operations import Data, operation
from equipoise.coins import (
    Puzzle,
    Strategy,
)
from equipoise.coins.model.puzzle import Bound
from equipoise.coins.solver.improve import counting_bound
from equipoise.core.jobs import Event, Job, Partial, Progress, relayed, within
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

_PUZZLES_KEPT = 48
_SECONDS_FOR_REASONS = 3
_MOST_WEIGHINGS = 100


@lru_cache(maxsize=_PUZZLES_KEPT)
def _found(puzzle: Puzzle) -> dict[str, Strategy]:
    """A puzzle's strategies by name. Search adds to it, so what it found outlives a Stop."""
    return {strategy.way: strategy for strategy in coins.ways(puzzle)}


@lru_cache(maxsize=_PUZZLES_KEPT)
def _bounds(puzzle: Puzzle) -> list[Bound]:
    """The lower bounds proved so far. A search may prove one after it has found its strategy."""
    return [coins.lower_bound(puzzle)]


def keep(strategy: Strategy) -> str:
    """Remember it for the next request about its puzzle, and give its name in a link."""
    by_rule = any(way.name == strategy.way for way in strategy.puzzle.record.ways)
    name = strategy.way if by_rule else f"{strategy.way}-{strategy.weighings}"
    _found(strategy.puzzle).setdefault(name, strategy)
    bounds = _bounds(strategy.puzzle)
    if strategy.lower_bound > bounds[-1].weighings:
        bounds.append(strategy.bound)
    return name


def _improvements(puzzle: Puzzle) -> Job[Strategy]:
    """`coins.solving`, keeping each strategy and showing the choice that there is by then."""

    def as_choice(event: Event | None) -> Event | None:
        if isinstance(event, Partial) and isinstance(best := event.data["strategy"], Strategy):
            return Partial(_choice(best))
        return event

    result = yield from relayed(coins.solving(puzzle), as_choice)
    keep(result)
    return result


def _choice(latest: Strategy) -> Data:
    keep(latest)
    found = _found(latest.puzzle)
    cards = [
        {
            "name": name,
            "title": strategy.title,
            "idea": strategy.idea,
            "weighings": strategy.weighings,
            "article": strategy.from_article,
            "optimal": strategy.weighings == latest.lower_bound,
        }
        for name, strategy in found.items()
    ]
    best = min(found, key=lambda name: found[name].weighings)
    return {
        "ways": cards,
        "best": best,
        "least": latest.lower_bound,
        "reason": latest.reason,
        "by_counting": counting_bound(latest.puzzle.answer_count).weighings == latest.lower_bound,
    }


@operation
def known(params: Params) -> Job[Data]:
    """Every strategy known, which is the best, and what is proved; or why there is none."""
    puzzle = read_puzzle(params)
    try:
        return _choice((yield from _improvements(puzzle)))
    except coins.Unsolvable as error:
        return {"ways": [], "unsolvable": error.message, "nearest": _nearest_solvable(puzzle)}


def _nearest_solvable(puzzle: Puzzle) -> list[Data]:
    """The questions with a strategy by rule that differ in one option, or by the fewest coins."""
    kind = puzzle.record
    others = [{each.name: _next_value(each, puzzle)} for each in kind.options]
    larger = [{"n": n} for n in kind.sizes[kind.sizes.index(puzzle.n) + 1 :][:3]]
    offers = [[_offer(puzzle, change) for change in group] for group in (others, larger)]
    by_option, by_size = ([offer for offer in group if offer] for group in offers)
    return by_option + by_size[:1]


def _next_value(option: coins.Option, puzzle: Puzzle) -> int:
    value = puzzle.options[option.name]
    return int(not value) if option.is_flag else value + 1


def _offer(puzzle: Puzzle, change: dict[str, int]) -> Data | None:
    try:
        other = coins.puzzle(puzzle.kind, **{"n": puzzle.n, **puzzle.options, **change})
        return {"change": change, "question": other.rules.question} if coins.ways(other) else None
    except (InputError, coins.Unsolvable):
        return None


@operation
def reasons(params: Params) -> Job[Data]:
    """Why each first weighing fails within `weighings`; no lines if that is not shown in time."""
    from equipoise.coins.solver.reasons import first_weighings

    weighings = params.whole("weighings", 1, 0, _MOST_WEIGHINGS)
    yield Progress(Message("strategy.trying_first"))
    lines = yield from within(_SECONDS_FOR_REASONS, first_weighings(read_puzzle(params), weighings))
    return {"lines": lines or []}


def read_strategy(params: Params) -> Job[Strategy]:
    """The strategy that `way` names. One that search found and Python has lost is found again."""
    puzzle, name = read_puzzle(params), params.text("way")
    try:
        found = _found(puzzle)
        if name not in found and re.fullmatch(r"search-[0-9]+", name):
            for event in _improvements(puzzle):
                if name in found:
                    break
                yield None if isinstance(event, Partial) else event
    except coins.Unsolvable as error:
        raise InputError(error.message.key, **error.message.values) from None
    return found[params.choice("way", list(found), name)]


def with_best_bound(strategy: Strategy) -> Strategy:
    plan = strategy.plan
    return Strategy(strategy.puzzle, strategy.way, plan, _bounds(strategy.puzzle)[-1])
