"""Decision trees as the page takes them: the figure's nodes, their words, and files."""

from typing import TYPE_CHECKING

from equipoise.app.coins.coins import known_data, readable
from equipoise.app.operations import Data
from equipoise.coins import CoinSet, Outcome, Position, Puzzle, Verdict, Weighing
from equipoise.coins.model.tree import Tree
from equipoise.coins.model.weighing import SCALE_NAMES
from equipoise.coins.text import outline
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.words import Message

if TYPE_CHECKING:
    from equipoise.coins.text.writing import Document

LETTERS: dict[Outcome, str] = {"<": "l", "=": "e", ">": "h"}
"""Outcomes in a link: the left pan is lighter, equal or heavier."""

_NAMES_IN_A_NODE = 6
_RUNS_IN_A_SENTENCE = 12


def knowledge(position: Position) -> Data:
    """What the weighings so far have shown."""
    return {
        "known": known_data(position),
        "maybe_broken": position.maybe_broken,
        "left": Message("strategy.cases_left", count=readable(position.count)),
    }


def instruction(weighing: Weighing, puzzle: Puzzle) -> Message:
    """A weighing in a sentence that stays short."""
    return outline.instruction(weighing, puzzle, _RUNS_IN_A_SENTENCE)


def short_sentence(node: Tree, puzzle: Puzzle) -> Message:
    return outline.sentence(node, puzzle, _RUNS_IN_A_SENTENCE)


def node_data(node: Weighing | Verdict, puzzle: Puzzle) -> Data:
    rules = puzzle.rules
    if isinstance(node, Verdict):
        varies = len(rules.directions) > 1 or rules.asks_direction
        direction = node.direction if varies else None
        return {"coins": _names(CoinSet.of(node.coins)), "direction": direction}
    scale = SCALE_NAMES[node.scale] if rules.scales > 1 else None
    return {"pans": [_names(pan) for pan in node.pans], "scale": scale}


def _names(some: CoinSet) -> list[str]:
    """Coins and ranges of coins, or just how many if they would not fit in a node."""
    names = str(some).split(", ") if some else []
    return names if len(names) <= _NAMES_IN_A_NODE else [f"×{len(some)}"]


def stream(document: "Document", label: str, params: Params) -> Job[Data]:
    """Stream a tree as a file in `format`, then give the file's name and type."""
    from equipoise.coins.text.writing import FORMATS, write

    name, puzzle = params.choice("format", list(FORMATS)), document.puzzle
    cut_after = yield from write(document, name, params.language)
    cut = f"-first-{cut_after}" if cut_after else ""
    file = f"{puzzle.kind}-{puzzle.n}-{label}{cut}.{FORMATS[name].extension}"
    return {"name": file, "type": FORMATS[name].media_type}
