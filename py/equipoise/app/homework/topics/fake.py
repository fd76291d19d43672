"""Find the fake from weighings that have been made. Exactly one possibility fits them all.

A record is how the fake differs, the number of weighings, and for each its outcome and its pans.
A pan is a number with a binary digit for each coin. Exercises are found by rejection sampling:
weigh at random, and keep the result if every weighing is needed.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from equipoise import coins
from equipoise.app.homework.topics.one_fake import (
    DIFFERS,
    EITHER,
    HEAVY,
    LIGHT,
    answer_texts,
    coin_offer,
    puzzle_of,
    suspects,
)
from equipoise.app.homework.topics.topic import (
    LOOK,
    NUDGE,
    ExerciseHint,
    Made,
    MarkedWork,
    Offer,
    Record,
    Subject,
    Task,
    Topic,
    WorkedStep,
)
from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.words import Message

_SIZES = (9, 6, 8, 12)
_MOST_WEIGHINGS = 3
_LARGEST_PAN = 4
"""More coins would be hard to read on a printed balance."""


class FakeTopic(Topic):
    def offers(self) -> list[Offer]:
        return [coin_offer("fake", size, [1, 2, 4], example=True) for size in _SIZES]

    def setting(self, subject: Subject, largest: int | None, random: Random) -> Job[Made]:
        easy = subject.level == "easy"
        differ = random.choice((LIGHT, HEAVY)) if easy else EITHER
        puzzle = puzzle_of(differ, subject.size)
        worlds = list(puzzle.every_world())
        world = random.choice(worlds)
        while True:
            weighings = [_at_random(puzzle, random) for _ in range(2 if easy else 3)]
            log = tuple((each, puzzle.instrument.truth(world, each)) for each in weighings)
            tips = all(outcome != "=" for _, outcome in log)
            yield None
            if (easy or tips == (subject.level == "hard")) and _all_needed(puzzle, log):
                break
        record = [differ, len(log)]
        for weighing, outcome in log:
            pans = (sum(1 << coin - 1 for coin in pan) for pan in weighing.pans)
            record += coins.OUTCOMES.index(outcome), *pans
        return Made(tuple(record), world.coins)

    def take(self, subject: Subject, codes: Iterator[int | None]) -> Record | None:
        differ, count = next(codes, None), next(codes, None)
        if differ not in range(len(DIFFERS)) or not count or not 0 < count <= _MOST_WEIGHINGS:
            return None
        rest = tuple(islice(codes, 3 * count))
        outcomes = all(each in range(3) for each in rest[::3])
        pans = all(each and 0 < each < 2**subject.size for each in (*rest[1::3], *rest[2::3]))
        return (differ, count, *rest) if len(rest) == 3 * count and outcomes and pans else None

    def proving(self, subject: Subject, record: Record) -> Job[Task | None]:
        differ, _, *rest = (each or 0 for each in record)
        puzzle, log = puzzle_of(differ, subject.size), []
        yield None
        for outcome, *pans in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            left, right = ([k + 1 for k in range(subject.size) if pan >> k & 1] for pan in pans)
            try:
                log.append((puzzle.weighing(left, right), coins.OUTCOMES[outcome]))
            except InputError:
                return None
        sound = len(_fitting(puzzle, tuple(log))) == 1
        return FakeTask(puzzle, differ, tuple(log)) if sound else None


def _at_random(puzzle: coins.Puzzle, random: Random) -> coins.Weighing:
    size = random.randint(2, min(_LARGEST_PAN, puzzle.n // 2))
    chosen = random.sample(range(1, puzzle.n + 1), 2 * size)
    return coins.Weighing(chosen[:size], chosen[size:])


def _fitting(puzzle: coins.Puzzle, log: coins.Log) -> list[coins.World]:
    return [world for world in puzzle.every_world() if puzzle.instrument.fits(world, log)]


def _all_needed(puzzle: coins.Puzzle, log: coins.Log) -> bool:
    """Whether the weighings leave one possibility, and more without any one of them."""
    fewer = (log[:k] + log[k + 1 :] for k in range(len(log)))
    return len(_fitting(puzzle, log)) == 1 and all(
        len(_fitting(puzzle, each)) > 1 for each in fewer
    )


class FakeTask(Task):
    """The boxes are the coin and, if it may be heavy or light, which."""

    def __init__(self, puzzle: coins.Puzzle, differ: int, log: coins.Log) -> None:
        self.puzzle, self.differ, self.log = puzzle, differ, log
        (self.world,) = _fitting(puzzle, log)
        self.answer = answer_texts(self.world, differ)

    def working(self) -> list[WorkedStep]:
        return [{"text": text, "box": None} for text in self._steps()]

    def _steps(self) -> list[Message]:
        return [
            Message(
                f"worksheet.fake.step.{'level' if outcome == '=' else DIFFERS[self.differ]}",
                number=k,
                left=suspects(_fitting(self.puzzle, self.log[:k]), self.differ),
            )
            for k, (_, outcome) in enumerate(self.log, 1)
        ]

    def mark(self, typed: Sequence[str]) -> MarkedWork:
        wrong = [box for box, text in enumerate(typed) if text not in ("", self.answer[box])]
        if list(typed) == self.answer:
            truth = Message("worksheet.sentence", text=self.puzzle.describe(self.world))
            return MarkedWork(True, [], [Message("worksheet.fake.solved"), truth])
        for world in self.puzzle.every_world():
            if answer_texts(world, self.differ) == list(typed):
                fits = self.puzzle.instrument.fits
                number = next(k for k, each in enumerate(self.log, 1) if not fits(world, (each,)))
                key = f"worksheet.fake.clash.{world.direction}"
                return MarkedWork(False, wrong, [Message(key, coin=typed[0], number=number)])
        missing = "no_direction" if typed[0] and not all(typed) else "no_coin"
        return MarkedWork(False, wrong, [Message(f"worksheet.fake.{missing}")])

    def hint(self, typed: Sequence[str], degree: int) -> ExerciseHint:
        if degree == LOOK:
            return {"said": [Message("worksheet.fake.look")], "lit": [0], "box": None}
        if degree == NUDGE:
            return {"said": [Message("worksheet.fake.nudge")], "lit": [0], "box": None}
        said = [*self._steps()[:-1], Message("worksheet.fake.last")]
        return {"said": said, "lit": [len(self.log) - 1], "box": None}
