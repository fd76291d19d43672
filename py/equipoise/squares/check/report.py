"""An analysis in sentences, for the page and for the terminal."""

from itertools import islice

from equipoise.core.numerals import Style, write_numeral
from equipoise.squares.catalogue import famous, order_four
from equipoise.squares.check.census import LISTED
from equipoise.squares.check.evidence import Evidence
from equipoise.squares.check.result import Analysis
from equipoise.squares.model.lines import cell_name
from equipoise.squares.model.orientation import UPRIGHT
from equipoise.words import Message

_LARGEST_FAMOUS = 16


def verdict(found: Analysis, style: Style) -> Message:
    has = found.properties
    off = sum(total != found.total for total in found.sums)
    if "magic" in has:
        kind = "magic" if "distinct" in has else "repeats"
    elif "semi_magic" in has:
        kind = "semi_magic"
    elif found.repair or found.swap:
        kind = "change" if found.repair else "swap"
    else:
        kind = "off" if off < len(found.sums) - 1 else "scattered"
    total = write_numeral(found.total, style)
    return Message(f"check.verdict.{kind}", total=total, off=off, lines=len(found.sums))


def remedy(found: Analysis, style: Style) -> Message | None:
    """The change or the swap that makes the square magic."""

    def describe(row: int, column: int) -> tuple[str, Message]:
        number = write_numeral(found.sheet.number(row * found.order + column), style)
        return number, cell_name((row, column))

    if found.repair:
        old, cell = describe(*found.repair[:2])
        new = write_numeral(found.repair[2], style)
        return Message("check.remedy.change", old=old, cell=cell, new=new)
    if found.swap:
        (one, here), (other, there) = (describe(*cell) for cell in found.swap)
        return Message("check.remedy.swap", one=one, here=here, other=other, there=there)
    return None


def faults(found: Analysis, style: Style) -> list[Message]:
    """The lines that are off, and the numbers that repeat or are missing."""
    census = found.census
    said = [line.caption for line in islice(Evidence(found, style).off_lines(), LISTED)]
    if unlisted := sum(total != found.total for total in found.sums) - len(said):
        said.append(Message("check.fault.more_lines", count=unlisted))
    if census.repeated:
        numbers = [write_numeral(number, style) for number in census.repeated]
        extras = sum(census.repeated.values()) - len(numbers)
        complete = census.different + extras == found.order**2
        key = "check.fault.repeated" if complete else "check.fault.many_repeated"
        said.append(Message(key, numbers=numbers, count=len(numbers)))
    if census.missing and not {"magic", "distinct"} <= found.properties:
        complete = census.absent == len(census.missing)
        key = "check.fault.missing" if complete else "check.fault.many_missing"
        numbers = list(map(str, census.missing))
        said.append(Message(key, numbers=numbers, count=census.absent, last=found.order**2))
    return said


def sighting(found: Analysis) -> famous.Sighting | None:
    return famous.recognise(found.sheet.rows()) if found.order <= _LARGEST_FAMOUS else None


def lie(seen: famous.Sighting) -> Message:
    """A famous square's name, with how it lies."""
    way = "flipped" if seen.orientation.flip else "turned"
    return Message(
        f"check.famous.{'upright' if seen.orientation == UPRIGHT else way}", name=seen.square.name
    )


def catalogue_entry(index: int) -> Message:
    group = order_four.NUMERALS[order_four.group_of(index) - 1]
    return Message("check.frenicle", index=index, count=len(order_four.all_squares()), group=group)


def as_text(found: Analysis, style: Style = "fraction") -> str:
    seen, index = sighting(found), found.frenicle_index
    opening = [
        verdict(found, style),
        remedy(found, style),
        seen and lie(seen),
        index and catalogue_entry(index),
    ]
    lines = [str(sentence) for sentence in opening if sentence]
    lines += [f"  {fault}" for fault in faults(found, style)]
    findings = list(Evidence(found, style).findings())
    for state in ("has", "undecided", "lacks"):
        chosen = [finding for finding in findings if finding.state == state]
        lines += ["", Message(f"check.state.{state}").text()] * bool(chosen)
        for finding in chosen:
            why = finding.meaning if state == "has" else finding.exhibits[0].caption
            lines.append("  " + Message("check.entry", title=finding.title, why=why).text())
    return "\n".join(lines)
