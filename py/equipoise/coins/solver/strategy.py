"""A strategy: a decision tree with its figures and its idea."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from equipoise.coins.model.checks import check_type
from equipoise.coins.model.puzzle import Bound, Puzzle
from equipoise.coins.model.tree import Node, Plan, Tree
from equipoise.coins.model.weighing import Verdict, Weighing, read_outcome
from equipoise.coins.text.outline import READABLE, branches, fitting_depth, rows
from equipoise.core.jobs import finish
from equipoise.errors import InputError, excerpt
from equipoise.words import DEFAULT_LANGUAGE, Message

if TYPE_CHECKING:
    from equipoise.coins.text.writing import Document

__all__ = ["Strategy", "branches"]

_REMEMBERED_NODES = 1_000
_ROWS_IN_A_NOTEBOOK = 60


class Strategy:
    """A way to solve a puzzle in at most `.weighings`, where `.lower_bound` are proved necessary.

    `.way` names it, `.title` and `.idea` explain it, and `.reason` explains the lower bound.
    """

    def __init__(self, puzzle: Puzzle, way: str, plan: Plan, bound: Bound) -> None:
        self.puzzle = puzzle
        self.way = way
        self.root, self.weighings = plan
        self.lower_bound, self.reason = bound
        self._nodes: dict[str, Tree] = {}

    @property
    def plan(self) -> Plan:
        return Plan(self.root, self.weighings)

    @property
    def bound(self) -> Bound:
        return Bound(self.lower_bound, self.reason)

    @property
    def optimal(self) -> bool:
        return self.lower_bound == self.weighings

    @property
    def from_article(self) -> bool:
        return any(way.from_article for way in self.puzzle.record.ways if way.name == self.way)

    @property
    def title(self) -> Message:
        return Message(f"coins.way.{self.way}.title")

    @property
    def idea(self) -> Message:
        return Message(f"coins.way.{self.way}.idea")

    @property
    def summary(self) -> Message:
        """The worst case, and what is proved about it."""
        if self.optimal:
            return Message("coins.figures.optimal", weighings=self.weighings)
        return Message("coins.figures.range", weighings=self.weighings, least=self.lower_bound)

    def next(self, outcomes: Iterable[str] = ()) -> Weighing | Verdict:
        """What to do after these outcomes: a list, or a string such as "<="."""
        tree = self.at(outcomes)
        return tree.weighing if isinstance(tree, Node) else tree

    def at(self, outcomes: Iterable[str] = ()) -> Tree:
        """The subtree after these outcomes: a Verdict, or a Node with `.why` and `.after`."""
        if not isinstance(outcomes, Iterable):
            raise InputError("coins.error.not_outcomes", value=excerpt(outcomes))
        if len(self._nodes) > _REMEMBERED_NODES:
            self._nodes.clear()
        tree, path = self.root, ""
        for outcome in map(read_outcome, outcomes):
            if isinstance(tree, Verdict):
                raise InputError("coins.error.finished", weighings=len(path))
            path += outcome
            child = self._nodes.get(path) or tree.after(outcome)
            if child is None:
                raise InputError("coins.error.impossible", number=len(path), outcome=outcome)
            tree = self._nodes[path] = child
        return tree

    def lines(self, depth: int | None = None) -> Iterator[str]:
        """The tree as indented text, to this many weighings, or as deep as is easy to read."""
        if depth is None:
            depth = finish(fitting_depth(self.root, READABLE))
        check_type(depth, int)
        return (row.line(self.puzzle) for row in rows(self.root, depth))

    def to_text(self, depth: int | None = None, language: str = DEFAULT_LANGUAGE) -> str:
        """The tree as indented text. With no `depth`, only a huge tree is cut, and it says so."""
        return self._written("text", depth, language)

    def to_json(self, depth: int | None = None, language: str = DEFAULT_LANGUAGE) -> str:
        """Like `to_text`. Its "about" explains its fields."""
        return self._written("json", depth, language)

    def to_svg(self, depth: int | None = None, language: str = DEFAULT_LANGUAGE) -> str:
        """Like `to_text`, as a picture."""
        return self._written("svg", depth, language)

    def document(self) -> "Document":
        """What `coins.writing` needs to write this strategy."""
        # Writing stays off the page's start path.
        from equipoise.coins.text.writing import Document

        facts = {"way": self.way, "weighings": self.weighings, "lower_bound": self.lower_bound}
        return Document(self.puzzle, self.root, [self.summary], facts)

    def _written(self, name: str, depth: int | None, language: str) -> str:
        from equipoise.coins.text.writing import written

        return written(self.document(), name, language, depth)

    def _repr_svg_(self) -> str:
        return self.to_svg(finish(fitting_depth(self.root, _ROWS_IN_A_NOTEBOOK)))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def __reduce__(self) -> tuple[object, ...]:
        # A rule's tree may be vast, so it is made again. One from search is small, and is kept.
        bound = self.bound
        if any(way.name == self.way for way in self.puzzle.record.ways):
            return _by_rule, (self.puzzle, self.way, bound)
        return Strategy, (self.puzzle, self.way, Plan(_unfolded(self.root), self.weighings), bound)

    def __str__(self) -> str:
        return "\n".join([str(self.puzzle), self.summary.text(), "", *self.lines()])

    def __repr__(self) -> str:
        return (
            f"<Strategy {self.way!r} for {self.puzzle!r}: "
            f"weighings={self.weighings}, lower_bound={self.lower_bound}>"
        )


def _by_rule(puzzle: Puzzle, name: str, bound: Bound) -> Strategy:
    [plan] = filter(None, (way.plan(puzzle) for way in puzzle.record.ways if way.name == name))
    return Strategy(puzzle, name, plan, bound)


def _unfolded(tree: Tree) -> Tree:
    if isinstance(tree, Verdict):
        return tree
    return tree._replace(after={outcome: _unfolded(child) for outcome, child in branches(tree)}.get)
