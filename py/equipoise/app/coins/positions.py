"""The last few positions reached, so that a move does not replay its game from the start."""

from collections import deque

from equipoise.coins import Position, Puzzle
from equipoise.coins.play.coach import Log
from equipoise.coins.play.estimating import EstimatingPosition
from equipoise.coins.play.resume import advance
from equipoise.core.jobs import Job

_recent: deque[Position] = deque(maxlen=4)


def replay(puzzle: Puzzle, log: Log) -> Job[Position]:
    """The position after these weighings, or after the first of them that leaves no world."""
    starts = (p for p in _recent if p.puzzle == puzzle and p.log == log[: len(p.log)])
    position = max(starts, key=lambda start: len(start.log), default=EstimatingPosition(puzzle))
    yield from position.counting()
    for weighing, outcome in log[len(position.log) :]:
        if not position.count:
            break
        position = yield from advance(position, weighing, outcome)
    if position not in _recent:
        _recent.append(position)
    return position
