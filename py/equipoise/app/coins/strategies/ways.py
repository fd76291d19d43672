"""The ways to solve a puzzle, and why fewer weighings will not do."""

import re
from typing import TypedDict

from equipoise import coins
from equipoise.app.cache import MEDIUM, cached, cached_job
from equipoise.app.coins.shared.puzzle_link import read_puzzle
from equipoise.app.operations import operation
from equipoise.coins import (
    Bound,
    Puzzle,
    Strategy,
)
from equipoise.core.jobs import Event, Job, Partial, Progress, relayed, within
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

_SECONDS_FOR_REASONS = 3
_MOST_WEIGHINGS = 100


class WayCard(TypedDict):
    name: str
    title: Message
    idea: Message
    weighings: int
    article: bool
    optimal: bool


class WayChoice(TypedDict):
    ways: list[WayCard]
    best: str
    least: int
    reason: Message
    by_counting: bool


class NearbyPuzzle(TypedDict):
    change: dict[str, int]
    question: Message


class NoWay(TypedDict):
    unsolvable: Message
    nearest: list[NearbyPuzzle]


class FirstWeighings(TypedDict):
    lines: list[Message]


def _name(strategy: Strategy) -> str:
    """Its name in a link."""
    return strategy.way if strategy.by_rule else f"{strategy.way}-{strategy.weighings}"


def _by_rule(puzzle: Puzzle) -> dict[str, Strategy]:
    return {strategy.way: strategy for strategy in coins.ways(puzzle)}


@cached(MEDIUM)
def _named(puzzle: Puzzle) -> dict[str, Strategy]:
    """The strategies met so far. The search is deterministic, so a lost one is found again."""
    return _by_rule(puzzle)


@cached_job(MEDIUM)
def _search(puzzle: Puzzle) -> Job[tuple[WayChoice, Bound]]:
    """`coins.solving`, showing the choice that there is after each improvement."""
    found = _by_rule(puzzle)

    def choice_with(latest: Strategy) -> WayChoice:
        found.setdefault(_name(latest), latest)
        _named(puzzle).setdefault(_name(latest), latest)
        return _choice(found, latest)

    def as_choice(event: Event | None) -> Event | None:
        if isinstance(event, Partial) and isinstance(best := event.data["strategy"], Strategy):
            return Partial(choice_with(best))
        return event

    result = yield from relayed(coins.solving(puzzle), as_choice)
    return choice_with(result), result.bound


def _choice(found: dict[str, Strategy], latest: Strategy) -> WayChoice:
    cards: list[WayCard] = [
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
    return {
        "ways": cards,
        "best": min(found, key=lambda name: found[name].weighings),
        "least": latest.lower_bound,
        "reason": latest.reason,
        "by_counting": coins.start(latest.puzzle).fewest == latest.lower_bound,
    }


@operation
def known(params: Params) -> Job[WayChoice | NoWay]:
    """Every strategy known, which is the best, and what is proved; or why there is none."""
    puzzle = read_puzzle(params)
    try:
        return (yield from _search(puzzle))[0]
    except coins.Unsolvable as error:
        return {"unsolvable": error.message, "nearest": _nearest_solvable(puzzle)}


def _nearest_solvable(puzzle: Puzzle) -> list[NearbyPuzzle]:
    """The questions with a strategy by rule that differ in one option, or by the fewest coins."""
    kind = puzzle.record
    others = [
        {each.name: _next_value(each, puzzle)}
        for each in kind.options
        if each.form in ("flag", "number")
    ]
    larger = [{"n": n} for n in kind.sizes[kind.sizes.index(puzzle.n) + 1 :][:3]]
    offers = [[_offer(puzzle, change) for change in group] for group in (others, larger)]
    by_option, by_size = ([offer for offer in group if offer] for group in offers)
    return by_option + by_size[:1]


def _next_value(option: coins.Option, puzzle: Puzzle) -> int:
    value: int = puzzle.options[option.name]
    return int(not value) if option.form == "flag" else value + 1


def _offer(puzzle: Puzzle, change: dict[str, int]) -> NearbyPuzzle | None:
    try:
        other = coins.puzzle(puzzle.kind, **{"n": puzzle.n, **puzzle.options, **change})
        return {"change": change, "question": other.question} if coins.ways(other) else None
    except (InputError, coins.Unsolvable):
        return None


@operation
def reasons(params: Params) -> Job[FirstWeighings]:
    """Why each first weighing fails within `weighings`; no lines if that is not shown in time."""
    from equipoise.coins.solver.reasons import first_weighings

    weighings = params.whole("weighings", 1, 0, _MOST_WEIGHINGS)
    yield Progress(Message("strategy.trying_first"))
    lines = yield from within(_SECONDS_FOR_REASONS, first_weighings(read_puzzle(params), weighings))
    return {"lines": lines or []}


def read_strategy(params: Params) -> Job[Strategy]:
    """The strategy that `way` names."""
    puzzle, name = read_puzzle(params), params.text("way")
    try:
        named = _named(puzzle)
        if name not in named and re.fullmatch(r"[a-z]+-[0-9]+", name):
            yield from _find_again(puzzle, name, named)
    except coins.Unsolvable as error:
        raise InputError(error.message.key, **error.message.values) from None
    if name not in named:
        params.choice("way", list(_by_rule(puzzle)), name)
    return named[name]


def _find_again(puzzle: Puzzle, name: str, named: dict[str, Strategy]) -> Job[None]:
    search = coins.solving(puzzle)
    try:
        while name not in named:
            event = next(search)
            if isinstance(event, Partial) and isinstance(best := event.data["strategy"], Strategy):
                named.setdefault(_name(best), best)
                event = None
            yield event
    except StopIteration as end:
        named.setdefault(_name(end.value), end.value)


def with_best_bound(strategy: Strategy) -> Job[Strategy]:
    """The same strategy, with the lower bound that the search proves."""
    if strategy.optimal:
        return strategy
    searching = _search(strategy.puzzle)
    _, bound = yield from relayed(searching, lambda e: None if isinstance(e, Partial) else e)
    return Strategy(strategy.puzzle, strategy.way, strategy.plan, bound)
