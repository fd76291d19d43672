"""A line's sum, as the margin of a drawn square shows it."""

from equipoise.core.numerals import Number, Style, write_numeral


def margin(
    total: Number, constant: Number, full: bool = True, style: Style = "fraction"
) -> dict[str, str]:
    """The sum and, once the line has no blanks, whether it is right or how far off."""
    text = write_numeral(total, style)
    if not full:
        return {"text": text if total else "", "state": "open"}
    if total == constant:
        return {"text": text, "state": "right"}
    sign, gap = ("+", total - constant) if total > constant else ("−", constant - total)
    return {"text": text, "state": "off", "note": sign + write_numeral(gap, style)}
