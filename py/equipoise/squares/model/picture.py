"""Pictures of a square: its numbers as SVG, or a heat map with a shade for each number."""

import io
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from equipoise.core.jobs import Job, Needs
from equipoise.core.numerals import Number

LARGEST_WITH_NUMBERS = 100
"""Past this order a picture is a heat map."""
HEAT_MAP_SIDE = 1024
"""The most pixels across a saved heat map."""
_TOP_SHADE = 255
_RAMP = ("#0b2f57", "#0067a5", "#7dbbdd", "#faf6ee", "#eeb061", "#b5540a", "#5e2200")
"""From the least number to the greatest: the page's light colours, for files."""


def stride(cells: int, samples: int) -> int:
    """The gap between sampled cells that leaves no more than this many samples.

    Cells are sampled, never averaged: small and large numbers alternate in most even squares, so
    an average would be a flat grey. The gap is odd, because most methods repeat every 2 or 4
    cells, and an even gap would draw bands that are not there.
    """
    return -(-cells // samples) | 1


def shades(rows: Iterable[Sequence[Number]], least: Number, greatest: Number) -> Iterator[bytes]:
    """A byte for each cell, a row at a time: 0 for the least number, 255 for the greatest."""
    scale = _TOP_SHADE / float(greatest - least or 1)
    for row in rows:
        yield bytes([int((number - least) * scale + 0.5) for number in row])


def shades_png(rows: Sequence[Sequence[int]]) -> Job[bytes]:
    """Rows of shades as a PNG file, a pixel each."""
    yield Needs("pypng")
    import png  # type: ignore[import-untyped]

    packed = []
    for row in rows:
        packed.append(bytes(row))
        yield None
    file = io.BytesIO()
    png.Writer(len(rows), len(rows), palette=_palette(), compression=1).write_packed(file, packed)
    return file.getvalue()


def _palette() -> list[tuple[int, ...]]:
    stops = [bytes.fromhex(colour[1:]) for colour in _RAMP]
    palette = []
    for shade in range(_TOP_SHADE + 1):
        stop, part = divmod(shade * (len(stops) - 1) / (_TOP_SHADE + 1), 1)
        pairs = zip(stops[int(stop)], stops[int(stop) + 1], strict=True)
        palette.append(tuple(round(low + (high - low) * part) for low, high in pairs))
    return palette


def png_svg(image: bytes, pixels: int, title: str) -> str:
    """A square PNG file, so many pixels across, enlarged without blurring."""
    side = pixels * (HEAT_MAP_SIDE // pixels)
    return _svg(
        side,
        title,
        f'<image width="{side}" height="{side}" image-rendering="pixelated" '
        f'href="data:image/png;base64,{b64encode(image).decode()}"/>\n',
    )


def numbers_svg(rows: Iterable[Sequence[str]], title: str) -> Job[str]:
    """A ruled square of these texts."""
    texts = []
    for row in rows:
        texts.append(row)
        yield None
    margin, cell = 8, 16 + 12 * max(2, *(max(map(len, row)) for row in texts))
    side = len(texts) * cell
    rules = "".join(f"M0 {k}h{side}M{k} 0v{side}" for k in range(cell, side, cell))
    body = [
        '<rect width="100%" height="100%" fill="#faf6ee"/>',
        f'<g transform="translate({margin} {margin})" fill="#1f2430" font-size="20" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f'<path d="{rules}" stroke="#1f2430" stroke-opacity=".35"/>',
        f'<rect width="{side}" height="{side}" fill="none" stroke="#1f2430" stroke-width="2"/>',
    ]
    for i, row in enumerate(texts):
        y = i * cell + cell // 2 + 7
        places = zip(range(cell // 2, side, cell), row, strict=True)
        body.append("".join(f'<text x="{x}" y="{y}">{escape(text)}</text>' for x, text in places))
        yield None
    return _svg(side + 2 * margin, title, "\n".join([*body, "</g>\n"]))


def _svg(side: int, title: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" '
        f'viewBox="0 0 {side} {side}" role="img">\n<title>{escape(title)}</title>\n{body}</svg>\n'
    )
