"""Asking an operation as the worker does, to see that only InputError can come out."""

from equipoise import InputError
from equipoise.app import api, bridge
from equipoise.words import Message

PAUSES = 300
"""A job is stopped after this many yields, which a person may do too."""


def survive(operation, values, upload=b"", pauses=PAUSES):
    """The result, the InputError, or None for a stopped job. Every message must have its words."""
    job = api.handle(api.Request(operation, values, upload=upload))
    try:
        for _ in range(pauses):
            _word(next(job))
    except StopIteration as end:
        bridge.encode(end.value)
        return _word(end.value)
    except InputError as error:
        _word(error.message)
        return error
    return job.close()


def answered(operation, values, upload=b""):
    """As `survive`, but the job must end: one that is stopped could hide a later fault."""
    result = survive(operation, values, upload, pauses=10**6)
    assert result is not None, (operation, values)
    return result


def _word(data):
    if isinstance(data, Message):
        data.text()
    elif isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            _word(item)
    return data
