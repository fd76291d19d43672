"""Play: a game's link in, and out comes what to draw, or the link after a move."""

from typing import NamedTuple

from equipoise import coins
from equipoise.app.coins import coaching, game_link
from equipoise.app.coins.coins import (
    CLASSICS,
    known_data,
    read_puzzle,
    readable,
    revealed_data,
    runs,
    weighing_data,
)
from equipoise.app.coins.game_link import Log, read_coins, write_coins
from equipoise.app.coins.positions import replay
from equipoise.app.coins.referees import (
    SECONDS_AN_OUTCOME,
    Opponent,
    Referee,
    coach_for,
    read_referee,
)
from equipoise.app.operations import Data, operation
from equipoise.coins import Position, Puzzle
from equipoise.coins.model.weighing import DIRECTIONS, SCALE_NAMES
from equipoise.core import limits
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

OPENING = [(name, link) for link in CLASSICS for name in ("play.open", "play.standing")]
_ROOM_FOR_THE_REST = 2_000
"""Characters of a link kept for the puzzle, the pans and the answer."""


class _Game(NamedTuple):
    puzzle: Puzzle
    position: Position
    referee: Referee


@operation
def open_(params: Params) -> Job[Data]:
    """The log, what it proves, and the judgement on the answer if one was given."""
    game = yield from _read_game(params)
    position, log = game.position, game.position.log
    answer = params.values.get("answer")
    return {
        "log": [{**weighing_data(weighing), "outcome": outcome} for weighing, outcome in log],
        "known": known_data(position),
        "cases": _cases_left(position),
        "maybe_broken": position.maybe_broken,
        "settled": position.verdict is not None,
        "undo": _undo(log) if log else None,
        "result": None if answer is None else (yield from _judge(game, answer)),
    }


@operation
def pans(params: Params) -> Data:
    """The coins on the pans and those picked as the answer, however they were typed."""
    puzzle = read_puzzle(params)
    left, right, pick = (read_coins(params.text(key), puzzle) for key in ("left", "right", "pick"))
    if both := left & right:
        raise InputError("coins.error.both_pans", coin=str(both.first))
    scale = game_link.read_scale(params.text("scale", SCALE_NAMES[0]), puzzle)
    params.choice("aim", ("left", "right"))
    params.choice("hint", ("1", "2", "3"))
    params.choice("hinted", ("1",))
    return {"left": left.runs(), "right": right.runs(), "pick": pick.runs(), "scale": scale}


@operation
def move(params: Params) -> Job[Data]:
    """The changes to the link that weighing, or giving an answer, makes."""
    action = params.choice("move", ("weigh", "answer", *DIRECTIONS, "none"))
    game = yield from _read_game(params)
    if action == "weigh":
        return (yield from _weigh(game, params))
    return _answer(game.puzzle, params.text("pick"), action)


def _answer(puzzle: Puzzle, picked: str, action: str) -> Data:
    named = read_coins("" if action == "none" else picked, puzzle)
    if not named and action != "none" and not puzzle.rules.subject:
        raise InputError("play.error.nothing_picked")
    verdict = puzzle.verdict(named, action if action in DIRECTIONS else None)
    return {"answer": game_link.write_answer(verdict)}


def _weigh(game: _Game, params: Params) -> Job[Data]:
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


@operation
def standing(params: Params) -> Job[Data]:
    """The target or why there is none, the room left for it, and where it was lost, if it was."""
    puzzle, position, referee = yield from _read_game(params)
    coach, log = coach_for(puzzle), position.log
    try:
        start = yield from coach.outlook(Position(puzzle), coaching.SECONDS)
    except coins.Unsolvable as error:
        return {"unsolvable": error.message}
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
        "slip": slip and {"number": slip[0], "why": slip[1], "undo": _undo(log[: slip[0]])},
    }


@operation
def hint(params: Params) -> Job[Data]:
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


def _undo(log: Log) -> Data:
    """The link before the last weighing, with its coins back on the pans."""
    weighing = log[-1][0]
    left, right = map(write_coins, weighing.pans)
    scale = SCALE_NAMES[weighing.scale] if weighing.scale else None
    return {
        "log": game_link.write_log(log[:-1]) or None,
        "left": left,
        "right": right,
        "scale": scale,
    }


def _judge(game: _Game, answer: str) -> Job[Data]:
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
