"""Results that are slow to make, kept in .cache/ under a digest of what they are made from.

Several builds may share the folder: a file appears whole or not at all, and is removed only when
it has long gone unused.
"""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tooling import tools

FOLDER = tools.CACHE / "kept"
CAPACITY = 200 * 10**6


def result(recipe: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives. `recipe` must change whenever that would."""
    content = find(recipe)
    if content is None:
        content = make()
        keep(recipe, content)
    return content


def find(recipe: bytes) -> bytes | None:
    file = _file(recipe)
    try:
        os.utime(file)
        return file.read_bytes()
    except FileNotFoundError:
        return None


def keep(recipe: bytes, content: bytes) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    draft = _file(recipe).with_suffix(f".{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(_file(recipe))


def prune() -> None:
    """Remove the least recently used files, until the rest fit the capacity."""
    with suppress(FileNotFoundError):  # another build is at work here, and will prune after it
        files = [(file.stat(), file) for file in FOLDER.iterdir()]
        size = 0
        for facts, file in sorted(files, key=lambda pair: -pair[0].st_mtime):
            size += facts.st_size
            if size > CAPACITY:
                file.unlink()


def _file(recipe: bytes) -> Path:
    return FOLDER / hashlib.sha256(recipe).hexdigest()[:24]
