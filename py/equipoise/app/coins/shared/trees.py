"""Decision trees as the page takes them: the figure's nodes, their words, and files."""

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from equipoise.app.coins.shared.puzzle_link import retold
from equipoise.coins import CoinSet, Outcome, Puzzle, Verdict, Weighing
from equipoise.coins.model.tree import Tree
from equipoise.coins.model.weighing import SCALE_NAMES
from equipoise.coins.text import outline
from equipoise.core.jobs import Chunk, Event, Job, relayed
from equipoise.core.params import Params
from equipoise.words import Message

if TYPE_CHECKING:
    from equipoise.coins.text.writing import Document

LETTERS: dict[Outcome, str] = {"<": "l", "=": "e", ">": "h"}
"""Outcomes in a link: the left pan is lighter, equal or heavier."""

_NAMES_IN_A_NODE = 6
_RUNS_IN_A_SENTENCE = 12


class Branch(TypedDict):
    """A weighing or, with no `pans`, an answer. Coins come as short names."""

    path: str
    outcome: Outcome | None
    text: Message
    pans: NotRequired[list[list[str]]]
    scale: NotRequired[str | None]
    coins: NotRequired[list[str]]
    direction: NotRequired[Literal["light", "heavy"] | None]
    children: NotRequired[list["Branch"]]
    """Missing while it is folded."""


class OutlineLine(TypedDict):
    path: str
    """The outcomes that lead here, such as "<="."""
    text: Message
    cut: bool


class TreeFile(TypedDict):
    name: str
    type: str


def instruction(weighing: Weighing, puzzle: Puzzle) -> Message:
    """A weighing in a sentence that stays short."""
    return outline.instruction(weighing, puzzle, _RUNS_IN_A_SENTENCE)


def short_sentence(node: Tree, puzzle: Puzzle) -> Message:
    return outline.sentence(node, puzzle, _RUNS_IN_A_SENTENCE)


def branch_data(
    path: str, text: Message, node: Weighing | Verdict | None, puzzle: Puzzle
) -> Branch:
    """One node of the tree figure, without its children. None is a branch still to be written."""
    outcome = next((seen for seen, letter in LETTERS.items() if letter == path[-1:]), None)
    place: Branch = {"path": path, "outcome": outcome, "text": text}
    if node is None:
        return {**place, "coins": ["?"]}
    if isinstance(node, Verdict):
        varies = len(puzzle.fakes.directions) > 1 or puzzle.ask.subject
        direction = node.direction if varies else None
        return {**place, "coins": _names(CoinSet.of(node.coins)), "direction": direction}
    scale = SCALE_NAMES[node.scale] if puzzle.instrument.scales > 1 else None
    return {**place, "pans": [_names(pan) for pan in node.pans], "scale": scale}


def _names(some: CoinSet) -> list[str]:
    """Coins and ranges of coins, or just how many if they would not fit in a node."""
    names = str(some).split(", ") if some else []
    return names if len(names) <= _NAMES_IN_A_NODE else [f"×{len(some)}"]


def stream(document: "Document", label: str, params: Params) -> Job[TreeFile]:
    """Stream a tree as a file in `format`, then give the file's name and type."""
    from equipoise.coins.text.writing import FORMATS, write

    name, puzzle = params.choice("format", list(FORMATS)), document.puzzle

    def retell(event: Event | None) -> Event | None:
        # JSON is for programs, and its fields keep their names.
        if isinstance(event, Chunk) and name != "json":
            return Chunk(retold(event.data.decode(), params).encode())
        return event

    cut_after = yield from relayed(write(document, name, params.language), retell)
    cut = f"-first-{cut_after}" if cut_after else ""
    file = f"{puzzle.kind}-{puzzle.n}-{label}{cut}.{FORMATS[name].extension}"
    return {"name": file, "type": FORMATS[name].media_type}
