"""Imports point one way."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import equipoise

PACKAGE = Path(equipoise.__file__).parent
MAY_USE = {
    "__main__": {"cli"},
    "cli": {"commands"},
    "commands": {"squares", "figures", "coins"},
    "app": {"squares", "figures", "coins"},
    "squares": {"figures"},
    "figures": set(),
    "coins": set(),
}
"""What each part may import besides itself and the base, which is every module not named here."""


def name_of(file):
    return ".".join(file.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


TREES = {name_of(file): ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")}


def imported(nodes):
    """The modules of the package that these statements import, each with the name it gives."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            paths = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            paths = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for path in paths:
            top, _, inside = path.partition(".")
            if top == "equipoise":
                parent, _, name = inside.rpartition(".")
                yield inside if inside in TREES else parent or "__init__", name


def test_each_part_imports_only_what_lies_below_it():
    uses = {
        (module.partition(".")[0], other.partition(".")[0])
        for module, tree in TREES.items()
        for other, _ in imported(ast.walk(tree))
        if module != "__init__"
    }
    assert ("app", "squares") in uses
    upward = {(a, b) for a, b in uses if a != b and b in MAY_USE and b not in MAY_USE.get(a, ())}
    assert upward == set()


def test_no_modules_import_each_other_as_they_load():
    graph = {name: {other for other, _ in imported(tree.body)} for name, tree in TREES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("words") < order.index("errors") < order.index("cli")


def test_private_names_stay_in_their_modules():
    taken = [
        (module, name)
        for module, tree in TREES.items()
        for _, name in imported(ast.walk(tree))
        if name.startswith("_") and not name.startswith("__")
    ]
    assert taken == []
