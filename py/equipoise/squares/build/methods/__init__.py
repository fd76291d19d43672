"""The registry of methods. The first that serves an order is that order's default.

A new method is a module here, a line in `_MODULES`, and its words: `method.<name>.title`,
`method.<name>.idea` and `method.<name>.orders`.
"""

from importlib import import_module

from equipoise.squares.build.methods.method import Method

_MODULES = (
    "siamese_left",
    "block_complement",
    "mirror_swap",
    "siamese",
    "bachet",
    "matlab",
    "lux",
    "strachey",
    "lozenge",
    "bordered",
    "product",
    "pandiagonal",
    "associative",
    "most_perfect",
    "ultramagic",
    "franklin",
    "bimagic",
    "shuffled",
)
_RECORDS: list[Method] = [import_module(f"{__name__}.{name}").METHOD for name in _MODULES]

METHODS = {method.name: method for method in _RECORDS}
