"""Checks on the plain values that a program gives."""

from typing import TypeGuard

from equipoise.errors import InputError, excerpt
from equipoise.words import Message


def check_type(value: object, wanted: type) -> None:
    if not isinstance(value, wanted) or isinstance(value, bool):
        raise InputError("coins.error.type", value=excerpt(value), wanted=wanted.__name__)


def check_range(value: object, what: Message | str, least: int, most: int) -> int:
    if not is_whole(value):
        raise InputError(
            "coins.error.not_whole", what=what, value=excerpt(value), type=type(value).__name__
        )
    if not least <= value <= most:
        raise InputError(
            "coins.error.range", what=what, value=excerpt(value), least=least, most=most
        )
    return value


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)
