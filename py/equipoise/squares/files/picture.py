"""A square as a heat map: a shade for each number, and those shades as a PNG file."""

import struct
import zlib
from collections.abc import Iterator, Sequence

from equipoise.core.jobs import Job
from equipoise.squares.model.square import Square

_TOP_SHADE = 255
_RAMP = ("#0b2f57", "#0067a5", "#7dbbdd", "#faf6ee", "#eeb061", "#b5540a", "#5e2200")
"""From the least number to the greatest: the page's light colours, for files."""


def stride(cells: int, samples: int) -> int:
    """The gap between sampled cells that leaves no more than this many samples.

    It is odd: most methods repeat every 2 or 4 cells, and an even gap would land on the same kind
    of cell each time and draw bands that are not there.
    """
    return -(-cells // samples) | 1


def shades(square: Square, rows: range, columns: range) -> Iterator[bytes]:
    """A byte for each cell, a row at a time: 0 for the least number, 255 for the greatest."""
    if square.method:
        # Plain counting has the same shades as any other, without fractions to slow it down.
        square = square.renumbered(1, 1 if square.step > 0 else -1)
    least, greatest = square.extremes()
    scale = _TOP_SHADE / float(greatest - least or 1)
    for row in square.window(rows, columns):
        yield bytes([int((number - least) * scale + 0.5) for number in row])


def png(rows: Sequence[Sequence[int]]) -> Job[bytes]:
    """Rows of shades as a PNG file, a pixel each."""
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0)
    packer, pixels = zlib.compressobj(3), b""
    for row in rows:
        pixels += packer.compress(b"\0" + bytes(row))
        yield None
    pixels += packer.flush()
    parts = {b"IHDR": header, b"PLTE": _palette(), b"IDAT": pixels, b"IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in parts.items()
    )


def _palette() -> bytes:
    stops = [bytes.fromhex(colour[1:]) for colour in _RAMP]
    palette = bytearray()
    for shade in range(_TOP_SHADE + 1):
        stop, part = divmod(shade * (len(stops) - 1) / (_TOP_SHADE + 1), 1)
        pairs = zip(stops[int(stop)], stops[int(stop) + 1], strict=True)
        palette.extend(round(low + (high - low) * part) for low, high in pairs)
    return bytes(palette)
