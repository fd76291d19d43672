"""Fuzz the square reader and Check at length. It needs atheris:

PYTHONPATH=py:tests python -P tests/fuzz/squares.py NEW_FOLDER tests/data/pasted -max_total_time=120
"""

import sys

import atheris

with atheris.instrument_imports(include=["equipoise"]):
    from equipoise.app.operations import check, read  # noqa: F401
    from unit.fuzzing import survive


def target(data):
    for operation in "read.square", "check.open":
        survive(operation, {}, data)


atheris.Setup(sys.argv, target)
atheris.Fuzz()
