"""The parts that the coin tabs' replies share: coins, weighings, and what is known."""

from collections.abc import Iterable
from typing import TypeAlias, TypedDict

from equipoise.coins import CoinSet, Outcome, Position, Puzzle, Weighing, World
from equipoise.coins.model.weighing import opposite
from equipoise.words import Message

Runs: TypeAlias = list[tuple[int, int]]
"""Coins as the page takes them: the first and last of each run."""

LARGEST_SHOWN = 10**15
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Pans(TypedDict):
    """A weighing that has not been made."""

    left: Runs
    right: Runs
    scale: int


class Weighed(Pans):
    outcome: Outcome


class Marked(TypedDict):
    """Coins that may each still be any of these: "light", "genuine", "heavy"."""

    coins: Runs
    may_be: list[str]


class Knowledge(TypedDict):
    """What the weighings so far have shown."""

    known: list[Marked]
    maybe_broken: list[int]
    left: Message


def runs(some: Iterable[int]) -> Runs:
    return CoinSet.of(some).runs()


def readable(count: int) -> int | Message:
    """A number of possibilities. One that would fill lines of the page is rounded."""
    if count <= LARGEST_SHOWN:
        return count
    digits = str(round(count, 2 - len(str(count))))
    power = str(len(digits) - 1).translate(_RAISED)
    return Message("puzzle.vast", lead=f"{digits[0]}.{digits[1]}", power=power)


def weighing_data(weighing: Weighing) -> Pans:
    left, right = weighing.pans
    return {"left": left.runs(), "right": right.runs(), "scale": weighing.scale}


def log_data(log: Iterable[tuple[Weighing, Outcome]]) -> list[Weighed]:
    return [{**weighing_data(weighing), "outcome": outcome} for weighing, outcome in log]


def known_data(position: Position) -> list[Marked]:
    return [{"coins": each.coins.runs(), "may_be": [*each.may_be]} for each in position.known()]


def revealed_data(puzzle: Puzzle, world: World) -> list[Marked]:
    """Every coin as it really is."""
    fakes = CoinSet.of(world.coins)
    plain = opposite(world.direction) if puzzle.rules.subject and world.direction else "genuine"
    parts = (fakes, world.direction), (puzzle.all_coins - fakes, plain)
    return [{"coins": some.runs(), "may_be": [state]} for some, state in parts if some and state]


def knowledge(position: Position) -> Knowledge:
    return {
        "known": known_data(position),
        "maybe_broken": position.maybe_broken,
        "left": Message("strategy.cases_left", count=readable(position.count)),
    }
