"""Which Python is answering. Every load of the page asks, to learn that it has started."""

import sys
from typing import TypedDict

from equipoise import __version__
from equipoise.app.operations import operation
from equipoise.core.params import Params


class Versions(TypedDict):
    equipoise: str
    python: str
    platform: str


@operation
def versions(_: Params) -> Versions:
    return {"equipoise": __version__, "python": sys.version.split()[0], "platform": sys.platform}
