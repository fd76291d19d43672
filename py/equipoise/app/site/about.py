"""Which Python is answering. Every load of the page asks, to learn that it has started."""

import sys

from equipoise import __version__
from equipoise.app.operations import Data, operation
from equipoise.core.params import Params


@operation
def versions(_: Params) -> Data:
    return {"equipoise": __version__, "python": sys.version.split()[0], "platform": sys.platform}
