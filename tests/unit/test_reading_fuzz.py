"""Damaged files give a reply or an InputError, and nothing else."""

import random
import zipfile
from io import BytesIO
from pathlib import Path

from equipoise import InputError
from unit.fuzzing import answered

PASTED = Path(__file__).parents[1] / "data" / "pasted"
PROGRAMS = [
    b"matrix(c(4,3,8,9,5,1,2,7,6), nrow=3, byrow=T)",
    b"cbind(c(4,3,8), c(9,5,1), c(2,7,6))",
    b"   0  1  \\\n0  4  9\n1  3  5\n2  8  1\n\n   2\n0  2\n1  7\n2  6\n",
]
JUNK = [*(bytes([byte]) for byte in b'[]{}()|,;\t\n "\\&<>/.-_=x019e\xff\0'), b"", b"1e99", b"\n\n"]


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(data))
        data[at : at + rng.choice([0, 1, 1, 5, 999])] = rng.choice(JUNK)
    return bytes(data)


def repacked(data, rng):
    """A sound zip with one damaged part."""
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
        victim = rng.choice(source.namelist())
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, damaged(part, rng) if name == victim else part)
    return file.getvalue()


def assert_survived(uploads):
    names = "read.square", "check.open", "check.each"
    replies = [answered(name, {}, upload) for upload in uploads for name in names]
    assert {dict, InputError} <= set(map(type, replies))


def test_damaged_texts():
    rng = random.Random(2)
    samples = [
        path.read_bytes()[:600] for path in sorted(PASTED.parent.glob("*/*.*"))
    ] + PROGRAMS * 3
    assert_survived(damaged(rng.choice(samples), rng) for _ in range(800))


def test_damaged_workbooks():
    rng, data = random.Random(3), (PASTED / "title_row.xlsx").read_bytes()
    assert_survived(rng.choice([damaged, repacked])(data, rng) for _ in range(100))
