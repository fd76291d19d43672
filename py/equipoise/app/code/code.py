"""What the page asks: the list of tasks, one assignment, and the verdict on a program's record."""

import json
from typing import TypedDict

from equipoise.app.code.task import Assignment, Feedback
from equipoise.app.code.tasks import TASKS, read_task
from equipoise.app.operations import operation
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.squares.build.methods import METHODS
from equipoise.words import Message

OPENING = [
    ("code.tasks", {}),
    *(("code.assignment", {"task": name}) for name in TASKS),
    *(("code.assignment", {"task": "method", "method": name}) for name in METHODS),
]


class ListedTask(TypedDict):
    name: str
    title: Message
    summary: Message


class Tasks(TypedDict):
    tasks: list[ListedTask]


@operation
def tasks(_: Params) -> Tasks:
    return {
        "tasks": [
            {
                "name": name,
                "title": task.assignment()["title"],
                "summary": Message(f"code.task.{name}.summary"),
            }
            for name, task in TASKS.items()
        ]
    }


@operation
def assignment(params: Params) -> Assignment:
    return read_task(params).assignment()


@operation
def judge(params: Params) -> Job[Feedback]:
    """Judge the record that the sandbox made, which comes as the upload."""
    task = read_task(params)
    try:
        record = json.loads(params.upload)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise InputError("code.tampered")
    return (yield from task.judge(record))
