"""Play: a game's link in, and out comes what to draw, or the link after a move."""

from typing import NamedTuple, NotRequired, TypedDict

from equipoise import coins
from equipoise.app.coins.games import coaching
from equipoise.app.coins.games.positions import replay
from equipoise.app.coins.games.referees import (
    SECONDS_AN_OUTCOME,
    Grade,
    Opponent,
    Referee,
    coach_for,
    read_referee,
)
from equipoise.app.coins.shared import game_link
from equipoise.app.coins.shared.challenges import CLASSICS
from equipoise.app.coins.shared.game_link import Log, read_coins
from equipoise.app.coins.shared.parts import (
    Marked,
    Pans,
    Runs,
    Weighed,
    known_data,
    log_data,
    readable,
    revealed_data,
    runs,
)
from equipoise.app.coins.shared.puzzle_link import read_puzzle
from equipoise.app.operations import operation
from equipoise.coins import Position, Puzzle
from equipoise.coins.model.weighing import DIRECTIONS, SCALE_NAMES
from equipoise.core import limits
from equipoise.core.jobs import Job, Partial
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

OPENING = [("play.open", link) for link in CLASSICS]
_ROOM_FOR_THE_REST = 2_000
"""Characters of a link kept for the puzzle, the pans and the answer."""


class GameResult(TypedDict):
    grade: Grade
    no_luck: bool
    """It is proved, and no outcome was kinder than the opponent's."""
    said: Message
    truth: Message
    doubt: Message | None
    """Another answer that fits the evidence."""
    broken: int | None
    known: list[Marked]
    """Every coin as it really is."""
    coins: Runs
    """Those that the true answer names."""


class LostAt(TypedDict):
    number: int
    why: Message


class GameStanding(TypedDict):
    """The target, and how the game stands against it."""

    weighings: int
    optimal: bool
    estimating: bool
    """The opponent's last outcome is not proved to be the worst."""
    room: coaching.Room | None
    slip: LostAt | None


class GameState(TypedDict):
    log: list[Weighed]
    known: list[Marked]
    cases: Message
    maybe_broken: list[int]
    settled: bool
    result: GameResult | None
    standing: NotRequired[GameStanding]
    unsolvable: NotRequired[Message]


class Hand(Pans):
    """What is chosen but not yet played."""

    pick: Runs


class Moved(TypedDict):
    log: str | None
    answer: str | None


class _Game(NamedTuple):
    puzzle: Puzzle
    position: Position
    referee: Referee


@operation
def open_(params: Params) -> Job[GameState]:
    """The log, what it proves and the judgement on any answer; then the target, which is slower."""
    game = yield from _read_game(params)
    position, answer = game.position, params.values.get("answer")
    state: GameState = {
        "log": log_data(position.log),
        "known": known_data(position),
        "cases": _cases_left(position),
        "maybe_broken": position.maybe_broken,
        "settled": position.verdict is not None,
        "result": None if answer is None else (yield from _judge(game, answer)),
    }
    yield Partial(state)
    try:
        return {**state, "standing": (yield from _standing(game))}
    except coins.Unsolvable as error:
        return {**state, "unsolvable": error.message}


@operation
def pans(params: Params) -> Hand:
    """The coins on the pans and those picked as the answer, however they were typed."""
    puzzle = read_puzzle(params)
    left, right, pick = (read_coins(params.text(key), puzzle) for key in ("left", "right", "pick"))
    if both := left & right:
        raise InputError("coins.error.both_pans", coin=str(both.first))
    scale = game_link.read_scale(params.text("scale", SCALE_NAMES[0]), puzzle)
    return {"left": left.runs(), "right": right.runs(), "pick": pick.runs(), "scale": scale}


@operation
def move(params: Params) -> Job[Moved]:
    """The changes to the link that weighing, or giving an answer, makes."""
    action = params.choice("move", ("weigh", "answer", *DIRECTIONS, "none"))
    game = yield from _read_game(params)
    if action == "weigh":
        return (yield from _weigh(game, params))
    answer = _answer(game.puzzle, params.text("pick"), action)
    return {"log": params.text("log") or None, "answer": answer}


def _answer(puzzle: Puzzle, picked: str, action: str) -> str:
    named = read_coins("" if action == "none" else picked, puzzle)
    if not named and action != "none" and not puzzle.rules.subject:
        raise InputError("play.error.nothing_picked")
    verdict = puzzle.verdict(named, action if action in DIRECTIONS else None)
    return game_link.write_answer(verdict)


def _weigh(game: _Game, params: Params) -> Job[Moved]:
    puzzle, position, referee = game
    if len(position.log) >= game_link.MOST_WEIGHINGS:
        raise InputError("play.error.too_many", most=game_link.MOST_WEIGHINGS)
    left, right = (read_coins(params.text(side), puzzle) for side in ("left", "right"))
    scale = game_link.read_scale(params.text("scale", SCALE_NAMES[0]), puzzle)
    weighing = puzzle.weighing(left, right, scale)
    log = (*position.log, (weighing, (yield from referee.weigh(position, weighing))))
    written = game_link.write_log(log)
    if len(written) > limits.LINK_LENGTH - _ROOM_FOR_THE_REST:
        raise InputError("play.error.too_long", most=limits.LINK_LENGTH)
    # A weighing that cannot be followed is refused now, while the pans still hold it.
    yield from _replay(puzzle, log)
    return {"log": written, "answer": None}


def _standing(game: _Game) -> Job[GameStanding]:
    puzzle, position, referee = game
    coach, log = coach_for(puzzle), position.log
    start = yield from coach.outlook(Position(puzzle), coaching.SECONDS)
    target, estimating = int(start.most), False
    if log and isinstance(referee, Opponent):
        before = yield from _replay(puzzle, log[:-1])
        estimating = not (yield from coach.reply(before, log[-1][0], SECONDS_AN_OUTCOME)).exact
    slip = yield from coaching.slip(position, target)
    return {
        "weighings": target,
        "optimal": start.exact,
        "estimating": estimating,
        "room": coaching.room(position, target),
        "slip": {"number": slip[0], "why": slip[1]} if slip else None,
    }


@operation
def hint(params: Params) -> Job[coaching.Hints]:
    """Every degree of hint for the position."""
    game = yield from _read_game(params)
    try:
        return (yield from coaching.hints(game.position))
    except coins.Unsolvable as error:
        return coaching.without_move(Message("play.target.unsolvable", reason=error.message))


def _read_game(params: Params) -> Job[_Game]:
    puzzle = read_puzzle(params)
    log = yield from game_link.read_log(params.text("log"), puzzle)
    position = yield from _replay(puzzle, log)
    referee = read_referee(params, puzzle)
    yield from referee.check(log)
    return _Game(puzzle, position, referee)


def _replay(puzzle: Puzzle, log: Log) -> Job[Position]:
    position = yield from replay(puzzle, log)
    if not position.count:
        raise InputError("play.error.contradiction", number=len(position.log))
    return position


def _cases_left(position: Position) -> Message:
    if position.set_aside:
        return Message("play.cases.uncounted")
    return Message("play.cases", count=readable(position.count))


def _judge(game: _Game, answer: str) -> Job[GameResult]:
    puzzle, position, referee = game
    verdict = game_link.read_answer(answer, puzzle)
    grade, world, doubt = yield from referee.judge(position, verdict)
    return {
        "grade": grade,
        "no_luck": grade == "proved" and not (yield from referee.allowed_luck(position)),
        "said": verdict.message(),
        "truth": puzzle.answer(world).message(),
        "doubt": puzzle.answer(doubt).message() if doubt else None,
        "broken": world.broken,
        "known": revealed_data(puzzle, world),
        "coins": runs(puzzle.answer(world).coins),
    }
