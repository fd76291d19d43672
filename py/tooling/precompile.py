"""Archives with ready bytecode, which spare the browser most of Python's start-up.

This runs inside Pyodide.
"""

import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Mapping

# What the package imports on the way to an answer, beyond what Pyodide loads to start.
_OUR_IMPORTS = (
    *("array", "bisect", "csv", "dataclasses", "datetime", "fractions", "heapq", "html"),
    *(
        "importlib.resources._adapters",
        "importlib.util",
        "inspect",
        "json",
        "keyword",
        "pathlib",
        "random",
        "tokenize",
        "typing",
    ),
    *("base64", "importlib.resources", "importlib.readers", "string", "textwrap"),
)
# What neither we nor micropip nor openpyxl can reach: mostly tools for a terminal or a network.
_LEFT_OUT = {
    *("_pydatetime", "_pyio", "optparse", "statistics"),
    *("_pyrepl", "bdb", "dbm", "doctest", "ftplib", "imaplib", "mailbox", "multiprocessing", "pdb"),
    *("pickletools", "poplib", "pstats", "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
}
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def _bytecode(source: bytes, path: str) -> bytes:
    # Docstrings are a quarter of the download. Pyodide reads its own as it starts.
    level = 0 if "pyodide/" in path else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _archive(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def modules(sources: str) -> bytes:
    """The bytecode of some modules, given as JSON by their paths."""
    texts = json.loads(sources).items()
    return _archive({f"{name}c": _bytecode(text.encode(), name) for name, text in texts})


def standard_library(_: str) -> bytes:
    """Nearly all of it, since micropip needs much, with the start-up path compiled."""
    for module in _OUR_IMPORTS:
        importlib.import_module(module)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    files = {}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if f"{path}/{name}" in loaded and name.endswith(".py"):
                files[name + "c"] = _bytecode(archive.read(name), f"{path}/{name}")
            elif name.partition("/")[0].removesuffix(".py") not in _LEFT_OUT:
                files[name] = archive.read(name)
    return _archive(files)
