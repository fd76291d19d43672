"""The frame around every coin tab, and the gallery of puzzles."""

from typing import TypedDict

from equipoise import coins
from equipoise.app.coins.shared.challenges import CLASSICS, LadderPlace, place_on_ladder
from equipoise.app.coins.shared.parts import Marked, revealed_data
from equipoise.app.coins.shared.puzzle_link import ITEMS, preset_link, read_puzzle
from equipoise.app.operations import operation
from equipoise.coins import Kind, Option, Position, Puzzle
from equipoise.core.params import Params
from equipoise.words import Message

FEATURED = "eight-balls"
"""The classic that the gallery opens ready to play."""

OPENING = [
    ("coins.gallery", {}),
    ("coins.kinds", {}),
    *(("coins.frame", link) for link in CLASSICS),
]


class Between(TypedDict):
    least: int
    most: int


class AnswerForm(Between):
    """How many coins a person picks, and whether they give a direction too."""

    direction: bool
    subject: int | None


class PuzzleFacts(TypedDict):
    n: int
    question: Message
    spare: int
    scales: int
    broken: bool
    directions: list[str]
    fakes: Between
    answer: AnswerForm
    challenge: LadderPlace | None


class OptionControl(Between):
    name: str
    label: Message
    default: int | bool


class KindName(TypedDict):
    name: str
    title: Message


class KindControls(KindName, Between):
    """`least`, `most` and `step` are those of the number of coins."""

    step: int
    default_n: int
    options: list[OptionControl]


class KindMenu(TypedDict):
    kinds: list[KindControls]
    items: list[str]


class PresetLink(TypedDict):
    title: Message
    link: dict[str, str]


class KindShelf(KindName):
    summary: Message
    puzzle: PuzzleFacts
    example: list[Marked]
    presets: list[PresetLink]


class CoinGallery(TypedDict):
    link: dict[str, str]
    puzzle: PuzzleFacts
    kinds: list[KindShelf]


def puzzle_data(puzzle: Puzzle) -> PuzzleFacts:
    rules = puzzle.rules
    least, most, direction, subject = puzzle.answer_shape
    return {
        "n": puzzle.n,
        "question": rules.question,
        "spare": rules.spare,
        "scales": rules.scales,
        "broken": rules.broken,
        "directions": [*rules.directions],
        "fakes": {"least": rules.fakes[0], "most": rules.fakes[-1]},
        "answer": {"least": least, "most": most, "direction": direction, "subject": subject},
        "challenge": place_on_ladder(puzzle),
    }


@operation
def kinds(params: Params) -> KindMenu:
    """The controls that state each kind of puzzle."""
    return {"kinds": [_controls(kind) for kind in coins.KINDS.values()], "items": [*ITEMS]}


@operation
def frame(params: Params) -> PuzzleFacts:
    """The link's puzzle. A value that is neither its own nor the tab's is refused here."""
    options = coins.find_kind(params.text("kind")).options
    names = ["n", "items", "view", *(option.name for option in options)]
    Params({name: "" for name in params.values if name != "kind"}).refuse_others(names)
    params.choice("items", ITEMS)
    return puzzle_data(read_puzzle(params))


def _name(kind: Kind) -> KindName:
    return {"name": kind.name, "title": kind.title}


def _controls(kind: Kind) -> KindControls:
    return {
        **_name(kind),
        "least": kind.sizes[0],
        "most": kind.sizes[-1],
        "step": kind.sizes.step,
        "default_n": kind.default_n,
        "options": [_control(option) for option in kind.options],
    }


def _control(option: Option) -> OptionControl:
    return {
        "name": option.name,
        "label": option.label,
        "default": option.default,
        "least": option.least,
        "most": option.most,
    }


@operation
def gallery(params: Params) -> CoinGallery:
    """Every kind with its presets, and the puzzle that is ready to play."""
    kinds = coins.KINDS.values()
    link = next(preset_link(k, each) for k in kinds for each in k.presets if each.name == FEATURED)
    puzzle = puzzle_data(read_puzzle(Params(link)))
    return {"link": link, "puzzle": puzzle, "kinds": [_shelf(kind) for kind in kinds]}


def _shelf(kind: Kind) -> KindShelf:
    puzzle = coins.puzzle(kind.name, kind.default_n)
    return {
        **_name(kind),
        "summary": kind.summary,
        "puzzle": puzzle_data(puzzle),
        "example": revealed_data(puzzle, Position(puzzle).sample(1)),
        "presets": [{"title": one.title, "link": preset_link(kind, one)} for one in kind.presets],
    }
