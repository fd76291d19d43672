"""The Strategy view: the unfolded part of a strategy's tree, and the whole as text or a file."""

from collections.abc import Collection
from typing import TypedDict

from equipoise import coins
from equipoise.app.coins.shared.parts import (
    Knowledge,
    Pans,
    Weighed,
    knowledge,
    log_data,
    readable,
    weighing_data,
)
from equipoise.app.coins.shared.trees import (
    LETTERS,
    Branch,
    OutlineLine,
    TreeFile,
    branch_data,
    short_sentence,
    stream,
)
from equipoise.app.coins.strategies.ways import read_strategy, with_best_bound
from equipoise.app.operations import operation
from equipoise.coins import (
    Node,
    Outcome,
    Position,
    Strategy,
    Verdict,
)
from equipoise.coins.model.tree import Tree
from equipoise.coins.text import outline
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

MOST_NODES = 400
_OUTCOMES = {letter: outcome for outcome, letter in LETTERS.items()}
_SCREEN = 27
"""How many answers fit side by side. A folded weighing is as wide as three."""


class Listing(TypedDict):
    lines: list[OutlineLine]
    cut_after: int | None


class Onward(TypedDict):
    path: str
    outcome: Outcome
    left: Message


class WalkerPlace(Knowledge):
    text: Message
    load: Pans | Weighed | None
    why: Message | None
    onward: list[Onward]


class StrategyTree(TypedDict):
    root: Branch
    path: str
    depth: int
    too_large: bool
    here: WalkerPlace


@operation
def download(params: Params) -> Job[TreeFile]:
    """Stream the strategy as a file in `format`, then give the file's name and type."""
    strategy = yield from with_best_bound((yield from read_strategy(params)))
    return (yield from stream(strategy.document(), params.text("way"), params))


@operation
def listing(params: Params) -> Job[Listing]:
    """The tree as text to read or print, whatever is folded in the drawing."""
    strategy = yield from read_strategy(params)
    depth = yield from outline.fitting_depth(strategy.root, outline.READABLE)
    lines: list[OutlineLine] = []
    for row in outline.rows(strategy.root, depth):
        text = outline.sentence(row.tree, strategy.puzzle, outline.RUNS_ON_A_PAGE)
        lines.append({"path": "".join(map(str, row.path)), "text": text, "cut": row.is_cut})
        yield None
    return {"lines": lines, "cut_after": depth if any(line["cut"] for line in lines) else None}


@operation
def tree(params: Params) -> Job[StrategyTree]:
    """The tree, `depth` levels deep and along `path`, but for the branches in `shut`."""
    strategy = yield from read_strategy(params)
    path = _read_path(params.text("path"), "path")
    shut = {_read_path(part, "shut") for part in params.text("shut").split(",") if part}
    here = _at(strategy, path)
    wanted = params.whole("depth", 0, least=1)
    unfolded, depth = yield from _levels(strategy, wanted, shut)
    unfolded |= {path[:end] for end in range(len(path))} | ({path} - shut)
    position = coins.start(strategy.puzzle)
    for end, letter in enumerate(path):
        if isinstance(node := _at(strategy, path[:end]), Node):
            position = yield from position.following(node.weighing, _OUTCOMES[letter])
    return {
        "root": (yield from _branch(strategy, "", unfolded)),
        "path": path,
        "depth": depth,
        "too_large": depth < min(wanted, strategy.weighings),
        "here": (yield from _standing(strategy, path, here, position)),
    }


def _read_path(text: str, name: str) -> str:
    if set(text) - set(_OUTCOMES):
        raise InputError("strategy.error.path", name=name, value=excerpt(text))
    return text


def _at(strategy: Strategy, path: str) -> Tree:
    return strategy.at(_OUTCOMES[letter] for letter in path)


def _onward(path: str, node: Node) -> list[tuple[str, Tree]]:
    return [(path + LETTERS[outcome], child) for outcome, child in coins.branches(node)]


def _levels(strategy: Strategy, wanted: int, shut: Collection[str]) -> Job[tuple[set[str], int]]:
    """The weighings of whole levels, and how many levels: those wanted, or else a screenful."""
    unfolded: set[str] = set()
    level: list[tuple[str, Tree]] = [("", strategy.root)]
    nodes, answers = 1, 0
    for depth in range(min(wanted or strategy.weighings, strategy.weighings)):
        below: list[tuple[str, Tree]] = []
        for path, node in level:
            if isinstance(node, Node):
                below += _onward(path, node)
                yield None
        folded = sum(isinstance(child, Node) for _, child in below)
        nodes, answers = nodes + len(below), answers + len(below) - folded
        if nodes > MOST_NODES or (not wanted and answers + 3 * folded > _SCREEN):
            return unfolded, depth
        unfolded.update(path for path, _ in level if path not in shut)
        level = below
    return unfolded, min(wanted or strategy.weighings, strategy.weighings)


def _branch(strategy: Strategy, path: str, unfolded: Collection[str]) -> Job[Branch]:
    yield None
    node, puzzle = _at(strategy, path), strategy.puzzle
    shown = node if isinstance(node, Verdict) else node.weighing
    data = branch_data(path, short_sentence(node, puzzle), shown, puzzle)
    if isinstance(node, Node) and path in unfolded:
        children: list[Branch] = []
        data["children"] = children
        for below, _ in _onward(path, node):
            children.append((yield from _branch(strategy, below, unfolded)))
    return data


def _standing(strategy: Strategy, path: str, here: Tree, position: Position) -> Job[WalkerPlace]:
    """What the walker sees: the weighing to make, or the answer beside the last one made."""
    text, known = short_sentence(here, strategy.puzzle), knowledge(position)
    if isinstance(here, Verdict):
        last = next(iter(log_data(position.log[-1:])), None)
        return {**known, "text": text, "load": last, "why": None, "onward": []}
    onward: list[Onward] = []
    for below, _ in _onward(path, here):
        outcome = _OUTCOMES[below[-1]]
        after = yield from position.following(here.weighing, outcome)
        left = Message("strategy.cases", count=readable(after.count))
        onward.append({"path": below, "outcome": outcome, "left": left})
    load = weighing_data(here.weighing)
    return {**known, "text": text, "load": load, "why": here.why, "onward": onward}


_CLASSIC = {"kind": "odd", "n": "12"}
OPENING = [
    ("ways.known", _CLASSIC),
    ("strategy.listing", {**_CLASSIC, "way": "mixed-pans"}),
    ("strategy.tree", {**_CLASSIC, "way": "mixed-pans"}),
    ("strategy.tree", {**_CLASSIC, "way": "mixed-pans", "depth": "1"}),
]
