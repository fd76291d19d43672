"""The manual's recipes, followed to the letter on a copy of the package."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
METHOD, SHAPE, PUZZLE = MANUAL.split("\n## ")[1:4]


def follow(recipe, package):
    for path, text in re.findall(r"Write `(\S+)`:\n\n +```\w+\n(.*?) +```", recipe, re.DOTALL):
        (package / path).write_text(dedent(text), encoding="utf-8")
    for line, path in re.findall(r"Add `(\S+)` to `_MODULES` in `(\S+)`", recipe):
        registry = (package / path).read_text(encoding="utf-8")
        (package / path).write_text(registry.replace(",\n)", f",\n    {line}\n)", 1), "utf-8")


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs a process")
@pytest.mark.parametrize(
    ("recipe", "shown"),
    [(METHOD, "1 20 32 44 14 26 38"), (SHAPE, "56\n"), (PUZZLE, "22 cases (22 runs): 0 wrong")],
    ids=["method", "shape", "puzzle"],
)
def test_a_recipe_reaches_the_command(recipe, shown, tmp_path):
    follow(recipe, shutil.copytree(ROOT / "py/equipoise", tmp_path / "equipoise"))
    [command] = re.findall(r"Try `([^`]+)`", recipe)
    line = [sys.executable, "-m", *command.split()]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert shown in done.stdout
