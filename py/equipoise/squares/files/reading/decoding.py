"""Stage one: bytes to text, with look-alike characters made plain."""

import codecs

from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.squares.files.reading.report import Report

_PIECE = 1 << 15
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_NOT_TEXT = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
_PLAIN = str.maketrans(
    {
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
        **{chr(code): "+" for code in range(0x2500, 0x2580)},
        **dict.fromkeys("│┃║┆┊╎", "|"),
        **dict.fromkeys("─━═┄┈╌−‐‑‒–—﹣", "-"),
        **dict.fromkeys("⁄∕", "/"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
        **dict.fromkeys("\r\f\x85\u2028\u2029", "\n"),
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\x1a", ""),
    }
)


def decode(data: str | bytes, report: Report) -> Job[str]:
    text = data if isinstance(data, str) else _decoded(data, report)
    yield None
    if "\0" in text:
        raise InputError("reading.not_text")
    pieces = []
    for start in range(0, len(text), _PIECE):
        pieces.append(plain_text(text[start : start + _PIECE]))
        yield None
    return "".join(pieces)


def plain_text(text: str) -> str:
    return text.translate(_PLAIN)


def _decoded(data: bytes, report: Report) -> str:
    if data.startswith(_OLD_WORKBOOK):
        raise InputError("reading.old_workbook")
    if data.startswith(_NOT_TEXT):
        raise InputError("reading.not_text")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if encoding != "UTF-8":
            report.note("reading.how.encoding", name=encoding)
        return text
    raise InputError("reading.not_text")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
        mostly_digits = 4 * max(even, odd) >= len(data[:400])
        return ["UTF-16BE" if even > odd else "UTF-16LE"] * mostly_digits
    # EUC-KR is the part of CP949 that a Western word with an accent is not mistaken for.
    return ["UTF-8", "EUC-KR", "Windows-1252", "CP949", "Latin-1"]
