"""Positions, kept so that a move does not replay its game from the start."""

from equipoise.app.cache import cached_job
from equipoise.coins import Position, Puzzle
from equipoise.coins.play.coach import Log
from equipoise.coins.play.estimating import EstimatingPosition
from equipoise.coins.play.resume import advance
from equipoise.core.jobs import Job


@cached_job()
def replay(puzzle: Puzzle, log: Log) -> Job[Position]:
    """The position after these weighings, or after the first of them that leaves no world."""
    if not log:
        start = EstimatingPosition(puzzle)
        yield from start.counting()
        return start
    before = yield from replay(puzzle, log[:-1])
    return (yield from advance(before, *log[-1])) if before.count else before
