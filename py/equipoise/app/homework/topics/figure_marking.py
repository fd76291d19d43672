"""A pupil's work on a magic figure: the lines that have come right, mistakes, and the next hint.

The boxes are the blanks in reading order, then x in an algebra square, then the total if it is
withheld. The pupil need not write the total, but until they have, no line's sum is shown, since a
full line would give it away.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TypeAlias

from equipoise.app.homework.topics.topic import (
    LOOK,
    NUDGE,
    WORKED,
    ExerciseHint,
    MarkedWork,
    Task,
    WorkedStep,
)
from equipoise.core.numerals import Number, read_numeral
from equipoise.errors import InputError
from equipoise.figures.model.operations import MULTIPLY
from equipoise.figures.model.question import Question
from equipoise.figures.teach.exercises import Exercise
from equipoise.figures.teach.working import Step, deduce
from equipoise.squares.model.margins import Sum, margin, product_margin
from equipoise.words import Message

LETTER = "x"
_TOTAL = "total"

Place: TypeAlias = int | str
"""What a box is for: a cell, the letter or the total."""
Entries: TypeAlias = dict[Place, Number]


def likeness_of(made: Exercise) -> Hashable:
    """The numbers of each line, which turning or reflecting the answer does not change."""
    lines = made.question.figure.lines
    return frozenset(frozenset(made.solution[cell] for cell in line) for line in lines)


class FigureTask(Task):
    def __init__(self, made: Exercise) -> None:
        self.question, self.solution = made.question, made.solution
        self.likeness = likeness_of(made)
        self.total = made.question.total_of(made.solution)
        self.total_word = "product" if made.question.operation == MULTIPLY else "total"
        cells = made.question.cells
        self.right: Entries = {k: made.solution[k] for k, cell in enumerate(cells) if cell is None}
        self.right.update(made.letters.items())
        self.needed = len(self.right)
        if made.total is None:
            self.right[_TOTAL] = self.total
        self.places = list(self.right)
        self.answer = [made.question.written(value) for value in self.right.values()]

    def working(self) -> list[WorkedStep]:
        return [{"text": step.text, "box": self._box(step)} for step in deduce(self.question)]

    def mark(self, typed: Sequence[str]) -> MarkedWork:
        entries, unread = self._read(typed)
        wrong, written = self._wrong(typed, entries), self.question.written
        solved = not wrong and all(typed[: self.needed])
        if solved:
            how = Message(f"worksheet.solved_{self.total_word}", total=written(self.total))
            said = [Message("worksheet.solved"), how]
        elif wrong:
            said = [Message("worksheet.wrong", wrong=len(wrong)), *unread[:1]]
        else:
            said = [Message("worksheet.none_wrong" if entries else "worksheet.none_written")]
        used = [written(value) for place, value in entries.items() if isinstance(place, int)]
        return MarkedWork(solved, wrong, said, self._sums(entries, solved), used)

    def hint(self, typed: Sequence[str], degree: int) -> ExerciseHint:
        """The next step from the right entries. A mistake that lies in its way is named first."""
        entries, _ = self._read(typed)
        wrong, said = self._wrong(typed, entries), []
        right = {place: value for place, value in entries.items() if value == self.right[place]}
        box, lit, step = wrong[0] if wrong else None, [], None
        for step in deduce(self._with(right), solution=self.solution):
            box, lit = self._box(step), [cell for cells in step.lit for cell in cells]
            # The working goes on until it reaches something that the pupil must write.
            if degree < WORKED or (box is not None and box < self.needed):
                break
            said.append(step.text)
        slips = [each for each in wrong if each == box or self.places[each] in lit]
        if slips or not step:
            box = (slips or wrong)[0]
            slip = Message("worksheet.slip", place=self._name(self.places[box]))
            if degree == LOOK and self.places[box] in lit:
                slip = Message("worksheet.look_slip")
            said += [slip, step.text] if step and degree == WORKED else [slip]
        elif degree == LOOK and lit:
            said.append(Message("worksheet.look"))
        else:
            said.append(step.text if degree == WORKED else step.nudge)
            if degree == NUDGE and box is not None and isinstance(self.places[box], str):
                said.append(Message("worksheet.write_it", place=self._name(self.places[box])))
        return {"said": said, "lit": lit, "box": box if degree > LOOK else None}

    def _box(self, step: Step) -> int | None:
        place = step.letter or (_TOTAL if step.cell is None else step.cell)
        found = isinstance(step.value, Number) and place in self.right
        return self.places.index(place) if found else None

    def _name(self, place: Place) -> Message:
        if isinstance(place, int):
            return self.question.figure.cell_name(place)
        return Message(f"worksheet.box.{self.total_word if place == _TOTAL else 'letter'}")

    def _read(self, typed: Sequence[str]) -> tuple[Entries, list[Message]]:
        """The numbers, and why each other text is not one: it may be half typed."""
        entries, unread = {}, []
        for place, text in zip(self.places, typed, strict=True):
            try:
                if text:
                    entries[place] = read_numeral(text, self._name(place)).value
            except InputError as error:
                unread.append(error.message)
        return entries, unread

    def _wrong(self, typed: Sequence[str], entries: Entries) -> list[int]:
        return [
            box
            for box, (place, value) in enumerate(self.right.items())
            if typed[box] and entries.get(place) != value
        ]

    def _with(self, entries: Entries) -> Question:
        """The question with the pupil's cells, and with x and the total if they are right."""
        question = self.question
        cells = {place: value for place, value in entries.items() if isinstance(place, int)}
        if LETTER in entries and entries[LETTER] == self.right[LETTER]:
            cells |= {k: self.solution[k] for k in question.blanks if k not in self.right}
        if entries.get(_TOTAL) == self.total:
            question = replace(question, total=self.total)
        return question.with_cells(cells)

    def _sums(self, entries: Entries, solved: bool) -> list[Sum]:
        question, sums = self._with(entries), list[Sum]()
        beside = product_margin if question.operation == MULTIPLY else margin
        for line in question.figure.lines:
            # Adding up a line that has blanks is the pupil's job.
            if question.open_cells(line) or (question.total is None and not solved):
                sums.append({"text": "", "state": "open"})
            else:
                sums.append(beside(question.line_value(line), self.total, style=question.style))
        return sums
