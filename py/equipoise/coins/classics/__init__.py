"""The registry. A new puzzle is a module here, a line in `_MODULES`, and its words."""

from importlib import import_module

from equipoise.coins.model.checks import check_range
from equipoise.coins.model.options import Value
from equipoise.coins.model.puzzle import Kind, Puzzle
from equipoise.core.arrays import native
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

_MODULES = (
    "lighter",
    "odd",
    "broken_scale",
    "marked",
    "all_fakes",
    "k_fakes",
    "custom",
    "bags",
)
_RECORDS: list[Kind] = [import_module(f"{__name__}.{name}").KIND for name in _MODULES]

KINDS = {kind.name: kind for kind in _RECORDS}


def find_kind(name: object) -> Kind:
    """The record of this name, or InputError listing the names."""
    if not isinstance(name, str) or name not in KINDS:
        raise InputError("coins.error.kind", value=excerpt(name), allowed=list(KINDS))
    return KINDS[name]


def puzzle(kind: str, n: int, **options: Value) -> Puzzle:
    """The puzzle of this kind with n coins. `KINDS[kind].options` lists its options."""
    record, n = find_kind(kind), native(n)
    sizes = record.sizes
    check_range(n, Message("coins.what.n"), sizes[0], sizes[-1])
    if n not in sizes:
        below = n - (n - sizes.start) % sizes.step
        raise InputError(
            "coins.error.step", step=sizes.step, n=n, below=below, above=below + sizes.step
        )
    known = [option.name for option in record.options]
    for name in options:
        if name not in known:
            key = "coins.error.option" if known else "coins.error.no_options"
            raise InputError(key, kind=kind, name=excerpt(name), allowed=known)
    values = {
        each.name: each.checked(options.get(each.name, each.default)) for each in record.options
    }
    return Puzzle(record, n, values)
