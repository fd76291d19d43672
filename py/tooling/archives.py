"""Python's library and our package, as the archives of bytecode that the worker imports from."""

import io
import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tooling import kept, tools

PACKAGE = tools.ROOT / "py/equipoise"
_RUNNER = Path(__file__).with_name("precompile.mjs")
_COMPILER = [tools.NODE_MODULES / "pyodide/package.json", _RUNNER.with_suffix(".py")]
_SHOWN_AS_SOURCE = "equipoise/squares/build/methods/"


def standard_library() -> bytes:
    recipe = f"library {tools.fingerprint(_COMPILER)}".encode()
    return kept.result(recipe, lambda: _in_pyodide("standard_library", b""))


def package() -> bytes:
    """Our package as bytecode, with the source that the source panel reads."""
    files = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for file in tools.files_under(PACKAGE)
    }
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    plain = {n: c for n, c in files.items() if n not in sources or n.startswith(_SHOWN_AS_SOURCE)}
    return _zip(plain | _compiled(sources))


def _compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each module's bytecode. Pyodide is started only for those that have changed."""
    compiler = tools.fingerprint(_COMPILER)
    recipes = {name: f"{compiler} {name} ".encode() + text for name, text in sources.items()}
    found = {name: code for name in sources if (code := kept.find(recipes[name]))}
    if missing := {name: text.decode() for name, text in sources.items() if name not in found}:
        made = _in_pyodide("modules", json.dumps(missing).encode(), standard_library())
        with zipfile.ZipFile(io.BytesIO(made)) as archive:
            for name in missing:
                found[name] = archive.read(f"{name}c")
                kept.keep(recipes[name], found[name])
    return {f"{name}c": code for name, code in found.items()}


def _in_pyodide(function: str, given: bytes, library: bytes = b"") -> bytes:
    """Call a function of precompile.py. With a compiled `library`, Pyodide starts much sooner."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "given").write_bytes(given)
        if library:
            (folder / "library.zip").write_bytes(library)
        tools.run(
            *(tools.node(), _RUNNER, function, folder),
            failure=f"Pyodide could not compile the {function.replace('_', ' ')}",
        )
        return (folder / "made").read_bytes()


def _zip(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
