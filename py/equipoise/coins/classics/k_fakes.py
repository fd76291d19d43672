"""A known number of light fakes. Find them all."""

from collections.abc import Mapping

from equipoise.coins.model.coin_set import EMPTY, CoinSet
from equipoise.coins.model.puzzle import Kind, Option, Preset, Puzzle, Rules, Way
from equipoise.coins.model.tree import Node, Plan, Tree
from equipoise.coins.model.weighing import Outcome, Verdict, Weighing
from equipoise.errors import InputError
from equipoise.words import Message

_MOST_COINS = 100


def _one_by_one(
    alike: CoinSet, unlike: CoinSet, rest: CoinSet, fakes: int, may_be_fake: tuple[bool, ...]
) -> Tree | None:
    """`alike` are like coin 1 and `unlike` are not; `may_be_fake` is what coin 1 may still be."""
    found = {is_fake: alike if is_fake else unlike for is_fake in may_be_fake}
    found = {key: coins for key, coins in found.items() if 0 <= fakes - len(coins) <= len(rest)}
    if not found:
        return None
    if len(found) == 1:
        (coins,) = found.values()
        if fakes in (len(coins), len(coins) + len(rest)):
            return Verdict(frozenset(coins + rest.take(fakes - len(coins))), "light")
    coin, later = rest.deal(1)

    def after(outcome: Outcome) -> Tree | None:
        if outcome == "=":
            return _one_by_one(alike + coin, unlike, later, fakes, tuple(found))
        shown = tuple(is_fake for is_fake in found if is_fake == (outcome == "<"))
        return _one_by_one(alike, unlike + coin, later, fakes, shown)

    return Node(Weighing(alike.take(1), coin), Message("coins.why.one_by_one"), after)


def _plan(puzzle: Puzzle) -> Plan | None:
    """The last coin is never weighed, unless it is the only other one."""
    n, fakes = puzzle.n, puzzle.rules.fakes[0]
    first, rest = puzzle.suspects.deal(1)
    root = _one_by_one(first, EMPTY, rest, fakes, (True, False))
    return Plan(root, 0 if fakes == n else max(1, n - 2)) if root else None


def _rules(n: int, options: Mapping[str, int]) -> Rules:
    fakes = options["fakes"]
    if fakes > n:
        raise InputError("coins.error.more_fakes_than_coins", fakes=fakes, n=n)
    return Rules(Message("coins.question.k-fakes", n=n, fakes=fakes), range(fakes, fakes + 1))


KIND = Kind(
    "k-fakes",
    _rules,
    default_n=7,
    sizes=range(1, _MOST_COINS + 1),
    options=(Option("fakes", 2, least=1, most=20),),
    presets=(Preset("two-of-seven", 7), Preset("two-of-thirteen", 13)),
    ways=(Way("one-by-one", _plan),),
)
