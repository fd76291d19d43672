"""A figure's cells as a terminal or a notebook shows them."""

from collections.abc import Container, Sequence
from html import escape
from itertools import groupby
from textwrap import wrap

from equipoise.figures.model.figure import Figure

_NOTE_LENGTH = 60
_PAPER, _INK, _FOUND = "#fffdf8", "#222", "#1a5fb4"


def as_text(figure: Figure, texts: Sequence[str], gap: str = " ") -> str:
    """Each cell where the drawing has it, with _ for a blank. A figure of one's own is a list."""
    texts = [text or "_" for text in texts]
    width = max(map(len, texts))
    if figure.name == "custom":
        return gap.join(texts)
    rows = [
        list(row)
        for _, row in groupby(range(len(texts)), lambda k: round(figure.positions[k][1], 4))
    ]
    pitch = (width + len(gap)) * (1 if figure.name in ("square", "cross") else 2)
    lines = []
    for row in rows:
        line = ""
        for cell in row:
            start = round(figure.positions[cell][0] * pitch)
            line = (line + gap * bool(line)).ljust(start) + texts[cell].rjust(width)
        lines.append(line)
    return "\n".join(lines)


def as_svg(
    figure: Figure, texts: Sequence[str], found: Container[int] = (), notes: Sequence[str] = ()
) -> str:
    """The cells that were `found` are blue and slanted. The notes go underneath."""
    boxed = figure.name == "square"
    notes = [line for note in notes for line in wrap(note, _NOTE_LENGTH)]
    radius = max(20, 5 * max(map(len, texts)) + 6)
    gap = 2 * radius + (0 if boxed else 16)
    left, top = (min(each) for each in zip(*figure.positions, strict=True))
    margin = radius + 8
    points = [((x - left) * gap + margin, (y - top) * gap + margin) for x, y in figure.positions]
    right, bottom = (max(each) + margin for each in zip(*points, strict=True))
    width, height = (
        max([right, *(7.5 * len(note) + 16 for note in notes)]),
        bottom + 20 * len(notes),
    )
    parts = [f'<rect width="100%" height="100%" fill="{_PAPER}" stroke="none"/>']
    for line in () if boxed else figure.lines:
        path = " ".join(f"{points[cell][0]:.1f},{points[cell][1]:.1f}" for cell in line)
        parts.append(f'<polyline points="{path}" fill="none"/>')
    for cell, (x, y) in enumerate(points):
        box = (
            f'x="{x - radius:.1f}" y="{y - radius:.1f}" width="{2 * radius}" height="{2 * radius}"'
        )
        parts.append(f'<rect {box} rx="{0 if boxed else radius}"/>')
        look = f'fill="{_FOUND}" font-style="italic"' if cell in found else f'fill="{_INK}"'
        parts.append(_text(texts[cell], x, y + 6, f'{look} font-size="17" text-anchor="middle"'))
    for k, note in enumerate(notes):
        parts.append(_text(note, 8, bottom + 20 * k + 10, f'fill="{_INK}" font-size="14"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="sans-serif" fill="{_PAPER}" '
        f'stroke="{_INK}">{"".join(parts)}</svg>'
    )


def _text(text: str, x: float, y: float, look: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" stroke="none" {look}>{escape(text)}</text>'
