"""What a worksheet needs from a topic, such as magic squares or finding a fake coin.

A link stores an exercise as a *record*, a series of integers that holds the question and never the
answer. A pupil answers by typing in a row of *boxes*, whose meaning is the topic's own.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias, TypedDict

from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.squares.model.margins import Sum
from equipoise.words import Message

Record: TypeAlias = tuple[int | None, ...]

COUNTS = (1, 2, 4, 6, 9, 12)
"""How many exercises a sheet may hold."""
LOOK, NUDGE, WORKED = 1, 2, 3
"""The degrees of a hint: where to look, what to do there, and the step worked out."""


class Subject(NamedTuple):
    """What all the exercises of a pack have in common."""

    topic: str
    size: int
    level: str
    kind: str


class Offer(TypedDict):
    """What a teacher may ask of a topic at one size."""

    title: Message
    size: int
    label: Message
    """The size in words."""
    levels: list[str]
    usual: dict[str, int]
    """Each kind of number with its usual largest one. Empty if the numbers cannot be chosen."""
    counts: list[int]
    example: bool
    """Whether a sheet can open with a worked example."""


class Made(NamedTuple):
    record: Record
    likeness: Hashable
    """Equal for two exercises that a pupil would feel to be the same."""


class ExerciseHint(TypedDict):
    said: list[Message]
    lit: list[int]
    """Cells, weighings or boxes to look at."""
    box: int | None


class WorkedStep(TypedDict):
    text: Message
    box: int | None
    """The box that it fills, if any."""


class MarkedWork(NamedTuple):
    solved: bool
    wrong: Sequence[int]
    """The boxes that hold a mistake."""
    said: Sequence[Message]
    """What to tell a pupil who has solved it, or who asks for a check."""
    sums: Sequence[Sum] = ()
    used: Sequence[str] = ()
    """The numbers written so far, to cross off a list."""


class Task(ABC):
    """An exercise that has been proved sound. `typed` always has a text for each box."""

    answer: list[str]
    """A right text for each box."""
    likeness: Hashable = None
    """As in `Made`, in a topic where one exercise's answer can give away another's."""

    def working(self) -> list[WorkedStep]:
        """The whole way to the answer, in a topic that offers a worked example."""
        return []

    @abstractmethod
    def mark(self, typed: Sequence[str]) -> MarkedWork: ...

    @abstractmethod
    def hint(self, typed: Sequence[str], degree: int) -> ExerciseHint: ...


class Topic(ABC):
    @abstractmethod
    def offers(self) -> list[Offer]:
        """One for each size, the usual size first."""

    @abstractmethod
    def setting(self, subject: Subject, largest: int | None, random: Random) -> Job[Made]:
        """A new exercise. The subject's level is one of those on offer."""

    @abstractmethod
    def take(self, subject: Subject, codes: Iterator[int | None]) -> Record | None:
        """The next record of a sheet, or None if it is cut short or out of range."""

    @abstractmethod
    def proving(self, subject: Subject, record: Record) -> Job[Task | None]:
        """The exercise with its answer, or None if the record is not a sound exercise."""


def filled(task: Task, typed: Sequence[str]) -> list[str]:
    """A text for each of the task's boxes."""
    if len(typed) > len(task.answer):
        raise InputError("worksheet.link.entries")
    return [text.strip() for text in typed] + [""] * (len(task.answer) - len(typed))
