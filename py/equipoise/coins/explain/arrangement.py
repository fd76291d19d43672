"""How a person would lay the coins out on the table to follow a strategy by rule."""

from typing import NamedTuple

from equipoise.coins.model.coin_set import EMPTY, CoinSet
from equipoise.coins.model.weighing import Weighing
from equipoise.coins.positions.position import Position


class CoinGroup(NamedTuple):
    role: str
    """Its name, such as "left" for the left pan or "alike" for a heap."""
    coins: CoinSet
    may_be: tuple[str, ...] = ()


def groups_for(way: str, position: Position, weighing: Weighing | None) -> list[CoinGroup]:
    """The groups before `weighing`, or at the end. A way that has no such picture gives none."""
    if way == "doubling":
        groups = _around_coin_one(position, weighing)
    elif way == "pairs":
        groups = _heaps(position)
    elif way in ("thirds", "mixed-pans"):
        groups = _by_pan(position, weighing)
    else:
        groups = []
    return [group for group in groups if group.coins]


def _places(among: CoinSet, weighing: Weighing) -> dict[str, CoinSet]:
    left, right = weighing.pans
    return {"left": among & left, "right": among & right, "off": among - left - right}


def _by_pan(position: Position, weighing: Weighing | None) -> list[CoinGroup]:
    known = position.known()
    suspects = [each for each in known if each.may_be != ("genuine",)]
    if weighing is None:
        groups = [CoinGroup("fake", *each) for each in suspects]
    else:
        places = _places(position.puzzle.all_coins, weighing).items()
        groups = [CoinGroup(role, at & c, may_be) for role, at in places for c, may_be in suspects]
    return groups + [CoinGroup("genuine", *each) for each in known if each not in suspects]


def _alike(position: Position) -> list[CoinSet]:
    """Heaps of like coins. With only two weights, coins that balance like coins are like them."""
    heaps = [CoinSet.span(coin, coin) for coin in position.puzzle.suspects]
    for weighing, outcome in position.log:
        left, right = weighing.pans
        if outcome == "=" and any(not left - heap for heap in heaps):
            weighed = left + right
            joined = CoinSet.join(heap for heap in heaps if heap & weighed)
            heaps = [joined, *(heap for heap in heaps if not heap & weighed)]
    return sorted(heaps, key=lambda heap: heap.first)


def _heaps(position: Position) -> list[CoinGroup]:
    settled = {may_be: coins for coins, may_be in position.known() if len(may_be) == 1}
    fakes, genuine = (settled.get((state,), EMPTY) for state in ("light", "genuine"))
    return [
        *(CoinGroup("alike", heap - fakes - genuine) for heap in _alike(position)),
        CoinGroup("fake", fakes, ("light",)),
        CoinGroup("genuine", genuine, ("genuine",)),
    ]


def _around_coin_one(position: Position, weighing: Weighing | None) -> list[CoinGroup]:
    first = position.log[0][0] if position.log else weighing
    assert first
    mates, right, off = _places(position.puzzle.suspects, first).values()
    marked = _alike(position)[0]
    # If odd pans balance, the two coins left off are alike.
    marked += off - marked if marked & off else EMPTY
    verdict = position.verdict
    return [
        CoinGroup("marked", marked, (verdict.direction,) if verdict and verdict.direction else ()),
        CoinGroup("mates", mates - marked),
        CoinGroup("others", right),
        CoinGroup("out", off - marked),
    ]
