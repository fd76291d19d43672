"""What is worth keeping between the moves of a game that lives in a link."""

from collections import deque

from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Log
from equipoise.coins.play.coach import Coach
from equipoise.coins.positions.position import Position
from equipoise.coins.positions.starting import start
from equipoise.core.jobs import Job

_POSITIONS_KEPT = 4


class Session:
    """A coach, and the last few positions, so that a move does not replay its whole game."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.coach = Coach(puzzle)
        self._first = start(puzzle, estimating=True)
        self._recent: deque[Position] = deque(maxlen=_POSITIONS_KEPT)

    def replay(self, log: Log) -> Job[Position]:
        """The position after these weighings, or after the first of them that leaves no world."""
        earlier = (each for each in self._recent if each.log == log[: len(each.log)])
        position = max(earlier, key=lambda each: len(each.log), default=self._first)
        yield from position.counting()
        for weighing, outcome in log[len(position.log) :]:
            if not position.count:
                break
            position = yield from self.coach.following(position, weighing, outcome)
        if position not in self._recent:
            self._recent.append(position)
        return position
