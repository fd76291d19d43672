"""Cells as a terminal or a notebook shows them."""

from collections.abc import Sequence
from html import escape

Texts = Sequence[Sequence[str]]


def aligned(cells: Texts, gap: str = " ") -> str:
    width = max(len(cell) for row in cells for cell in row)
    return "\n".join(gap.join(cell.rjust(width) for cell in row) for row in cells)


def as_table(cells: Texts) -> str:
    """An HTML table of these texts."""
    style = "border:1px solid #8888;padding:.4em;min-width:1.6em;text-align:center"
    rows = ("".join(f'<td style="{style}">{escape(cell)}</td>' for cell in row) for row in cells)
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table style="border-collapse:collapse">{body}</table>'
