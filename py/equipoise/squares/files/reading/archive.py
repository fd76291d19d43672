"""Opening a workbook a little at a time: `openpyxl.load_workbook` does it all in one call."""

import warnings
import zipfile
from importlib import import_module
from io import BytesIO
from typing import Any

from equipoise.core import limits
from equipoise.core.jobs import Job, Needs
from equipoise.errors import InputError

_PIECE = 1 << 16
_PARSED = ("xl/worksheets/", "xl/sharedStrings", "xl/styles", "xl/workbook")
_ITEM_ENDS = (b"row>", b"si>")
_IMPORTS = ("xml.etree.ElementTree", "inspect", "mimetypes", "tempfile", "hashlib", "openpyxl")


def open_sheets(data: bytes) -> Job[list[Any]]:
    """The visible worksheets, none of whose rows has been read yet."""
    yield from _check_archive(data)
    yield Needs("openpyxl")
    for name in _IMPORTS:
        import_module(name)
        yield None
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

    class Unmeasured(ReadOnlyWorksheet):
        def _get_size(self) -> None:
            """A file's claim about its size may be wrong, and looking for one reads every row."""

    reader: Any = ExcelReader(BytesIO(data), read_only=True, keep_links=False)
    steps = reader.read_manifest, reader.read_workbook
    for step in (*steps, lambda: apply_stylesheet(reader.archive, reader.wb)):
        with warnings.catch_warnings(action="ignore"):
            step()
        yield None
    strings: Any = yield from _shared_strings(reader)
    return [
        Unmeasured(reader.wb, sheet.name, part.target, strings)
        for sheet, part in reader.parser.find_sheets()
        if sheet.state == "visible" and part.Type.endswith("/worksheet")
    ]


def _check_archive(data: bytes) -> Job[None]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if "content.xml" in names or "Index/Document.iwa" in names:
            kind = ".ods" if "content.xml" in names else ".numbers"
            raise InputError("reading.other_workbook", kind=kind)
        if "[Content_Types].xml" not in names:
            raise InputError("reading.bad_workbook")
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise InputError("reading.workbook_too_large", most=limits.WORKBOOK_BYTES // 10**6)
        for name in names:
            if name.startswith(_PARSED):
                yield from _check_part(archive, name)


def _check_part(archive: zipfile.ZipFile, name: str) -> Job[None]:
    """Rows and texts are parsed one by one, but whatever lies between two of them all at once."""
    stretch = 0
    with archive.open(name) as part:
        while piece := part.read(_PIECE):
            stretch = 0 if any(end in piece for end in _ITEM_ENDS) else stretch + len(piece)
            if stretch > limits.WORKBOOK_PART_BYTES:
                raise InputError("reading.workbook_part", most=limits.WORKBOOK_PART_BYTES // 10**6)
            yield None


def _shared_strings(reader: Any) -> Job[list[str]]:
    from xml.etree.ElementTree import iterparse

    from openpyxl.cell.text import Text
    from openpyxl.xml.constants import SHARED_STRINGS

    strings: list[str] = []
    if part := reader.package.find(SHARED_STRINGS):
        node: Any
        with reader.archive.open(part.PartName[1:]) as source:
            for _, node in iterparse(source):
                if node.tag.endswith("}si"):
                    text: Any = Text.from_tree(node)
                    strings.append(text.content)
                    node.clear()
                    yield None
    return strings
