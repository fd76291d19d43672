"""`equipoise check`, from a file to its report and exit status."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import equipoise
from equipoise.cli import main


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("13 2 3 16\n8 11 10 5\n12 7 6 9\n1 14 15 4", 0, ["Dürer’s square, in a mirror", "175"]),
        (
            "4 9 2\n3 5 7\n8 1 7",
            1,
            [
                "Change the 7 in row 3, column 3 to 6.",
                "Row 3 adds up to 16, which is 1 too much.",
                "7 appears more than once.",
                "6 is missing.",
            ],
        ),
        ("0.9 0.4 0.2\n0.3 0.5 0.7\n0.8 0.1 0.6", 1, ["Swap the 0.9", "add up to 1.5"]),
        ("1 2 3\n2 3 1\n3 1 2", 1, ["semi-magic", "one diagonal does not"]),
        ("4 9 2\n3 _ 7\n8 1 6", 2, ["Row 2, column 2 is blank"]),
    ],
)
def test_report_and_status(text, status, said, tmp_path, capsys):
    file = tmp_path / "square.txt"
    file.write_text(text)
    assert main(["check", str(file)]) == status
    out, err = capsys.readouterr()
    assert [words for words in said if words not in (err if status == 2 else out)] == []


LO_SHU, DOUBLED = "4 9 2\n3 5 7\n8 1 6\n", "8 18 4\n6 10 14\n16 2 12\n"
PRODUCTS = "3 25 45\n225 15 1\n5 9 75\n"


@pytest.mark.parametrize(
    ("text", "options", "status", "said"),
    [
        (f"{LO_SHU}\n{DOUBLED}", [], 0, "2 of the 2 squares pass"),
        (f"{LO_SHU}\n{DOUBLED}", ["--normal"], 1, "Square 2, 3 × 3. Its lines agree, but"),
        (f"{LO_SHU}\n{PRODUCTS.replace('15', '_')}", [], 1, "Square 2, 3 × 3. Row 2, column 2"),
        ("0 0 0\n" * 3, [], 0, "Every cell holds 0"),
        ("0 0 0\n" * 3, ["--normal"], 1, "does not hold each of 1 to 9"),
        (PRODUCTS, [], 1, "every line multiplies to 3375"),
        (PRODUCTS, ["--multiply"], 0, "every line multiplies to 3375"),
        (PRODUCTS.replace("225", "2"), ["--multiply"], 1, "2 of the 8 lines miss"),
    ],
)
def test_several_squares_and_other_rules(text, options, status, said, tmp_path, capsys):
    file = tmp_path / "squares.txt"
    file.write_text(text)
    assert main(["check", str(file), *options]) == status
    out = capsys.readouterr().out
    assert said in out
    assert ("It is magic" in out) == text.startswith(LO_SHU)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a process and a POSIX pipe")
@pytest.mark.parametrize("count", [1, 400])
def test_a_failing_square_exits_1_though_nobody_reads_the_output(tmp_path, count):
    file = tmp_path / "squares.txt"
    file.write_text("9 4 2\n3 5 7\n8 1 6\n\n" * count)
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "equipoise", "check", file]
    folder = Path(equipoise.__file__).parents[1]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, cwd=folder)
    os.close(writing)
    assert done.returncode == 1 and b"Error" not in done.stderr
