"""The table of limits is the code's, and past each the refusal takes little time or memory."""

import os
import pkgutil
import re
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from equipoise.core import limits
from equipoise.squares.build.methods import METHODS

ROOT = Path(__file__).parents[2]
DOC = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
MEMORY, SECONDS = 400 << 20, 5


def test_the_table_has_the_figures_of_the_code():
    listed = re.findall(r"\| ([\d,]+) \|[^|\n]+\| `([\w.]+)` \|", DOC)
    for figure, name in listed:
        value = pkgutil.resolve_name(f"equipoise.{name}")
        assert figure == f"{value if isinstance(value, int) else value[-1]:,}", name
    assert {f"core.limits.{name}" for name in vars(limits) if name.isupper()} <= {
        n for _, n in listed
    }


def test_the_tables_largest_orders_are_the_methods():
    lines = re.findall(r"^\| (`.*`) \| ([\d,]+) \|", DOC, re.MULTILINE)
    listed = {name.strip("`"): most for names, most in lines for name in names.split(", ")}
    assert listed and listed == {name: f"{METHODS[name].largest:,}" for name in listed}


def capped(*arguments, **options):
    """The command, killed if it takes more memory or processor time than a refusal needs."""
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "equipoise", *map(str, arguments)]
    return subprocess.run(command, env=environment, preexec_fn=cap, capture_output=True, **options)


def assert_refused(done, words):
    said = done.stderr.decode()
    assert done.returncode == 2, said
    assert re.search(words, said), said


def workbook(cell="A1", padding=b"", megabytes=0):
    book, plain, padded = openpyxl.Workbook(), BytesIO(), BytesIO()
    book.active[cell] = 1
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(padded, "w", 8, compresslevel=1) as copy:
        for name in source.namelist():
            head, end, tail = source.read(name).partition(b"</row>")
            with copy.open(name, "w") as part:
                part.write(head)
                for _ in range(megabytes if end else 0):
                    part.write(padding * (10**6 // len(padding)))
                part.write(end + tail)
    return padded.getvalue()


TOO_MUCH = {
    "exponent": (lambda: b"1e999999999", "at most 100"),
    "digits": (lambda: b"1 2\n3 " + b"9" * 10**6, "100 digits"),
    "brackets": (lambda: b"[" * 100_000, "at most 20"),
    "tiny rows": (lambda: b"1 2\n" * 400_000, "too many rows"),
    "one line": (lambda: b"1," * 10**7, "too many rows"),
    "order": (lambda: (b"1," * 2049 + b"1\n") * 2050, "up to 2,?000"),
    "zip bomb": (lambda: workbook(padding=b" ", megabytes=200), "64 MB once unpacked"),
    "endless row": (lambda: workbook(padding=b"<c/>", megabytes=60), "2 MB in a single row"),
    "last cell": (lambda: workbook("XFD1048576"), "up to 2,?100 rows"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_in_a_file(name):
    make, words = TOO_MUCH[name]
    assert_refused(capped("check", "-", input=make()), words)


def test_a_gigabyte_is_not_read_whole(tmp_path):
    path = tmp_path / "large.csv"
    with path.open("wb") as file:
        file.truncate(10**9)
    assert_refused(capped("check", path), "50 MB")
    path.unlink()


def test_endless_input_is_not_read_whole():
    endless = [sys.executable, "-c", "while True: print('1 2 3 ' * 9999)"]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as writer:
        try:
            assert_refused(capped("check", "-", stdin=writer.stdout), "50 MB")
        finally:
            writer.kill()


def test_a_thousand_million_is_too_many():
    assert_refused(capped("square", 10**9), "10,000,000")
    assert_refused(capped("coins", "odd", 10**9), "1,000,000")


@pytest.mark.parametrize("text", ["\x1b[2J\x07 title\n4 9 2\n3 5 7\n8 1 6", "1 2\n3 \x9b2J", None])
def test_the_terminal_gets_no_control_characters(text, tmp_path):
    done = capped("check", "-" if text else tmp_path / "\x1b[2J.csv", input=(text or "").encode())
    said = (done.stdout + done.stderr).decode()
    assert "2J" in said
    assert said.replace("\n", "").isprintable()
