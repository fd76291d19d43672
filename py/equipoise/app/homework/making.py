"""Setting new sheets: exercises that differ from one another, at one level or at rising levels."""

from collections.abc import Sequence
from random import Random

from equipoise.app.homework.pack import RISING, Pack, Sheet, proving, write_pack
from equipoise.app.homework.topics import TOPICS
from equipoise.app.homework.topics.topic import Made, Offer, Record, Subject
from equipoise.core import limits
from equipoise.core.jobs import Job, Progress
from equipoise.errors import InputError
from equipoise.words import Message

_LONGEST_PACK = limits.LINK_LENGTH * 3 // 4
"""The rest of the link is room for a pupil's entries."""
_TRIES_FOR_A_NEW_ANSWER = 8
_TRIES_FOR_A_NEW_QUESTION = 200


def offer_for(topic: str, size: int) -> Offer:
    return next(offer for offer in TOPICS[topic].offers() if offer["size"] == size)


def resizing(pack: Pack, sheets: int, count: int, largest: int | None, random: Random) -> Job[Pack]:
    """The pack with this many sheets. Those that it already has do not change."""
    pack = pack._replace(sheets=pack.sheets[:sheets])
    while (done := len(pack.sheets)) < sheets:
        yield Progress(Message("worksheet.making", sheet=done + 1), done, sheets)
        sheet = yield from _sheet(pack, count, largest, random)
        pack = pack._replace(sheets=(*pack.sheets, sheet))
        if len(write_pack(pack)) > _LONGEST_PACK:
            raise InputError("worksheet.too_many", sheets=done)
    return pack


def _sheet(pack: Pack, count: int, largest: int | None, random: Random) -> Job[Sheet]:
    """A sheet that the pack does not have yet."""
    example = yield from _as_made(pack.subject, [(pack.example,)] if pack.example else [])
    for _ in range(_TRIES_FOR_A_NEW_QUESTION):
        made: list[Made] = []
        for level in _levels(pack.subject, count):
            subject = pack.subject._replace(level=level)
            made.append((yield from _setting(subject, largest, random, example + made)))
        if (sheet := tuple(each.record for each in made)) not in pack.sheets:
            return sheet
    raise InputError("worksheet.no_more", sheets=len(pack.sheets))


def setting_example(pack: Pack, largest: int | None, random: Random) -> Job[Record]:
    """An exercise like the pack's first that is on none of its sheets."""
    subject = pack.subject._replace(level=_levels(pack.subject, 1)[0])
    taken = yield from _as_made(pack.subject, pack.sheets)
    return (yield from _setting(subject, largest, random, taken)).record


def _as_made(subject: Subject, sheets: Sequence[Sheet]) -> Job[list[Made]]:
    made: list[Made] = []
    for number, sheet in enumerate(sheets, 1):
        tasks = yield from proving(subject, sheet, number)
        made += map(Made, sheet, (task.likeness for task in tasks))
    return made


def _levels(subject: Subject, count: int) -> list[str]:
    if subject.level != RISING:
        return [subject.level] * count
    levels = offer_for(subject.topic, subject.size)["levels"]
    return [levels[round(k * (len(levels) - 1) / max(count - 1, 1))] for k in range(count)]


def _setting(
    subject: Subject, largest: int | None, random: Random, others: Sequence[Made]
) -> Job[Made]:
    """A new question, with an answer unlike the others' too where the topic has room."""
    for tries in range(_TRIES_FOR_A_NEW_QUESTION):
        made = yield from TOPICS[subject.topic].setting(subject, largest, random)
        if any(made.record == other.record for other in others):
            continue
        alike = any(made.likeness == other.likeness for other in others)
        if not alike or tries >= _TRIES_FOR_A_NEW_ANSWER:
            return made
    raise InputError("worksheet.too_few")
