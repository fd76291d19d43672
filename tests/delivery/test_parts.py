"""The parts of the package that the worker fetches for each operation."""

from tooling.steps import parts

FILES = {
    "equipoise/__init__.py": b"from equipoise import coins, squares",
    "equipoise/cli.py": b"import argparse",
    "equipoise/core/jobs.py": b"import time",
    "equipoise/coins/game.py": b"from equipoise.core import jobs",
    "equipoise/figures/shape.py": b"from fractions import Fraction",
    "equipoise/squares/file.py": b"def read():\n    import_module('equipoise.figures.shape')",
    "equipoise/app/site/about.py": b"\n@operation\ndef versions(): pass",
    "equipoise/app/coins/tabs/play.py": b"from equipoise import coins\n@operation\ndef f(): pass",
    "equipoise/app/squares/check.py": b"import equipoise.squares.file\n@operation\ndef f(): pass",
}


def test_an_operation_needs_what_its_folder_imports_at_any_depth():
    assert parts.needs(FILES) == {
        "about": [],
        "play": ["app.coins", "coins"],
        "check": ["app.squares", "squares", "figures"],
    }


def test_the_start_leaves_out_what_only_the_command_imports():
    assert parts.library_imports(FILES) == ["fractions", "time"]
