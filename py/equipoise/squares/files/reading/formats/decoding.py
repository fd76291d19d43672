"""Bytes to text, with look-alike characters made plain."""

from equipoise.core.jobs import Job, Needs
from equipoise.errors import InputError
from equipoise.squares.files.reading.table.report import ReadingReport

_PIECE = 1 << 15
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp949", "cp1252"]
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
        **dict.fromkeys("\0\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\x1a", ""),
    }
)


def decode(data: str | bytes, report: ReadingReport) -> Job[str]:
    text = data if isinstance(data, str) else (yield from _decoded(data, report))
    yield None
    pieces = []
    for start in range(0, len(text), _PIECE):
        pieces.append(plain_text(text[start : start + _PIECE]))
        yield None
    return "".join(pieces)


def plain_text(text: str) -> str:
    return text.translate(_PLAIN)


def _decoded(data: bytes, report: ReadingReport) -> Job[str]:
    if data.startswith(_OLD_WORKBOOK):
        raise InputError("reading.old_workbook")
    yield Needs("charset-normalizer")
    from charset_normalizer import from_bytes

    # A grid of symbols is unlike prose. So no decoding is ruled out as too messy, and UTF-8 comes
    # first wherever it is valid: `best()` would take its £ or ½ for a Korean syllable.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf"))
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or data.startswith(_NOT_TEXT):
        raise InputError("reading.not_text")
    if match.encoding != "utf_8":
        report.note("reading.how.encoding", name=match.encoding.upper().replace("_", "-"))
    return str(match)
