"""The frame around every coin view, and the forms in which puzzles and coins reach the page."""

from collections.abc import Iterable

from equipoise import coins
from equipoise.app.coins.challenges import CHALLENGES, place_on_ladder
from equipoise.app.operations import Data, operation
from equipoise.coins import CoinSet, Kind, Option, Position, Preset, Puzzle, Weighing, World
from equipoise.coins.model.weighing import opposite
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

ITEMS = ("coins", "balls")
FEATURED = "eight-balls"
"""The classic that the gallery opens ready to play."""
LARGEST_SHOWN = 10**15
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def read_puzzle(params: Params) -> Puzzle:
    """The puzzle that a link's kind, n and options describe. Other values are left alone."""
    kind = coins.find_kind(params.text("kind"))
    n = params.whole("n", kind.default_n, what=Message("coins.what.n"))
    options = {option.name: _read_option(params, option) for option in kind.options}
    return coins.puzzle(kind.name, n, **options)


def _read_option(params: Params, option: Option) -> int:
    if option.is_flag:
        return params.flag(option.name, bool(option.default))
    what = Message("coins.what.option", name=option.name)
    return params.whole(option.name, option.default, what=what)


def runs(some: Iterable[int]) -> list[tuple[int, int]]:
    """Coins as the page takes them: the first and last of each run."""
    return CoinSet.of(some).runs()


def readable(count: int) -> int | Message:
    """A number of cases. One that would fill lines of the page is rounded."""
    if count <= LARGEST_SHOWN:
        return count
    digits = str(round(count, 2 - len(str(count))))
    power = str(len(digits) - 1).translate(_RAISED)
    return Message("puzzle.vast", lead=f"{digits[0]}.{digits[1]}", power=power)


def weighing_data(weighing: Weighing) -> Data:
    left, right = weighing.pans
    return {"left": left.runs(), "right": right.runs(), "scale": weighing.scale}


def known_data(position: Position) -> list[Data]:
    return [{"coins": each.coins.runs(), "may_be": each.may_be} for each in position.known()]


def revealed_data(puzzle: Puzzle, world: World) -> list[Data]:
    """Every coin as it really is, in the form of `known_data`."""
    fakes = CoinSet.of(world.coins)
    plain = opposite(world.direction) if puzzle.rules.subject and world.direction else "genuine"
    parts = (fakes, world.direction), (puzzle.all_coins - fakes, plain)
    return [{"coins": some.runs(), "may_be": [state]} for some, state in parts if some]


def world_data(world: World) -> Data:
    return {"coins": runs(world.coins), "direction": world.direction, "broken": world.broken}


def puzzle_data(puzzle: Puzzle) -> Data:
    rules = puzzle.rules
    return {
        "n": puzzle.n,
        "question": rules.question,
        "spare": rules.spare,
        "scales": rules.scales,
        "broken": rules.broken,
        "directions": rules.directions,
        "fakes": {"least": rules.fakes[0], "most": rules.fakes[-1]},
        "answer": puzzle.answer_shape._asdict(),
        "challenge": place_on_ladder(puzzle),
    }


@operation
def frame(params: Params) -> Data:
    """The puzzle and its controls. Bad input is returned, not raised, so that the controls stay."""
    kinds = [{"name": kind.name, "title": kind.title} for kind in coins.KINDS.values()]
    data: dict[str, object] = {"kinds": kinds, "items": ITEMS, "options": []}
    try:
        kind = coins.find_kind(params.text("kind"))
        sizes = kind.sizes
        data["title"] = kind.title
        data["default_n"] = kind.default_n
        data["sizes"] = {"least": sizes[0], "most": sizes[-1], "step": sizes.step}
        data["options"] = [{**o._asdict(), "label": o.label} for o in kind.options]
        names = ["n", "items", "view", *(option.name for option in kind.options)]
        Params({name: "" for name in params.values if name != "kind"}).refuse_others(names)
        params.choice("items", ITEMS)
        data["puzzle"] = puzzle_data(read_puzzle(params))
    except InputError as error:
        data["error"] = error.message
    return data


@operation
def gallery(params: Params) -> Data:
    """Every kind with its classics."""
    kinds = coins.KINDS.values()
    link = next(_preset_link(k, each) for k in kinds for each in k.presets if each.name == FEATURED)
    featured = {"link": link, "puzzle": puzzle_data(read_puzzle(Params(link)))}
    return {"featured": featured, "kinds": [_shelf(kind) for kind in kinds]}


def _shelf(kind: Kind) -> Data:
    puzzle = coins.puzzle(kind.name, kind.default_n)
    presets = [{"title": each.title, "link": _preset_link(kind, each)} for each in kind.presets]
    return {
        "name": kind.name,
        "title": kind.title,
        "summary": kind.summary,
        "puzzle": puzzle_data(puzzle),
        "example": revealed_data(puzzle, Position(puzzle).sample(1)),
        "presets": presets,
    }


def _preset_link(kind: Kind, preset: Preset) -> dict[str, str]:
    options = {name: str(int(value)) for name, value in preset.options.items()}
    items = {} if preset.items == ITEMS[0] else {"items": preset.items}
    return {"kind": kind.name, "n": str(preset.n), **options, **items}


_OFFERED = [
    *({"kind": name} for name in coins.KINDS),
    *(_preset_link(kind, preset) for kind in coins.KINDS.values() for preset in kind.presets),
]
CLASSICS = _OFFERED + [each.link for each in CHALLENGES if each.link not in _OFFERED]
"""The values of every link that the gallery offers."""

OPENING = [("coins.gallery", {}), *(("coins.frame", link) for link in CLASSICS)]
