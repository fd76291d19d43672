"""A puzzle in a link: its kind, `n`, its options, and whether its story is about coins or balls."""

from equipoise import coins
from equipoise.coins import Kind, Option, Preset, Puzzle
from equipoise.core.params import Params
from equipoise.words import Message

ITEMS = ("coins", "balls")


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


def preset_link(kind: Kind, preset: Preset) -> dict[str, str]:
    options = {name: str(int(value)) for name, value in preset.options.items()}
    items = {} if preset.items == ITEMS[0] else {"items": preset.items}
    return {"kind": kind.name, "n": str(preset.n), **options, **items}


def retold(text: str, params: Params) -> str:
    """The text with balls for its coins, if the link asks for that."""
    if params.choice("items", ITEMS) == "balls":
        for swap in Message("puzzle.retell.balls").text(params.language).split(","):
            word, _, other = swap.partition("=")
            text = text.replace(word, other)
    return text
