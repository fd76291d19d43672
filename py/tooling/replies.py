"""Each page's opening request, answered at build time by the same Python that the page runs."""

import json
import pkgutil
from importlib import import_module
from pathlib import Path
from types import ModuleType

from equipoise import app
from equipoise.app import api, bridge
from equipoise.core.jobs import finish


def app_modules() -> list[ModuleType]:
    """Every module of the app, imported, and so with its operations registered."""
    found = pkgutil.walk_packages(app.__path__, f"{app.__name__}.")
    return [import_module(each.name) for each in found]


def write(folder: Path) -> list[tuple[str, dict[str, str], str]]:
    """Write the replies, and list each as its operation, its values and its file."""
    (folder / "replies").mkdir()
    index: list[tuple[str, dict[str, str], str]] = []
    for module in app_modules():
        for operation, values in getattr(module, "OPENING", ()):
            text, buffers = bridge.encode(finish(api.handle(api.Request(operation, values))))
            if buffers:
                raise ValueError(f"{operation} {json.dumps(values)} answers with bytes")
            name = f"replies/{len(index)}.json"
            (folder / name).write_text(text, encoding="utf-8")
            index.append((operation, values, name))
    return index
