"""One exact search, for any puzzle and from any position whose worlds can be listed.

It looks with a limited *effort* at each position: a few of the most even weighings. A failure is a
proof only where every weighing was tried. The effort doubles until there is a plan or a proof.
"""

from collections.abc import Hashable, Mapping
from heapq import heappop
from math import inf
from random import Random
from typing import TypeAlias

from equipoise.coins.model.checks import check_type
from equipoise.coins.model.puzzle import Bound
from equipoise.coins.model.tree import Node, Plan, Tree
from equipoise.coins.model.weighing import OUTCOMES, Outcome, Unsolvable
from equipoise.coins.positions.position import Position
from equipoise.coins.positions.splits import Split, splits_to_sift
from equipoise.coins.solver.packed_sums import Weigher
from equipoise.coins.solver.table import Move, Standard, Table, standardise
from equipoise.core.jobs import Job, finish
from equipoise.words import Message

MOST_CELLS = 1_000_000
"""The largest table, as worlds times suspects, that is searched in the middle of a game."""
_CELLS_PER_PAUSE = 4_000


_Solution: TypeAlias = tuple[int, Split, int, tuple[Hashable, ...]]
"""Its worst case, its first weighing's split and scale, and the keys of what that leaves."""


class Search:
    """It remembers what it has learnt, so ask one search for fewer and fewer weighings."""

    def __init__(self, position: Position) -> None:
        check_type(position, Position)
        self._position = position
        self._root: Table | None = None
        self._random = Random(0)
        self._solved: dict[Hashable, _Solution] = {}
        self._failed: dict[tuple[Hashable, int], float] = {}
        """The greatest effort that has failed with so many weighings; infinite for a proof."""

    @property
    def is_feasible(self) -> bool:
        """Whether the position is small enough to search."""
        return 0 < self.cells <= MOST_CELLS

    @property
    def cells(self) -> int:
        return self._position.count * max(1, len(self._position.suspects()))

    def any_plan(self) -> Job[Plan]:
        """A good plan, quickly. It raises Unsolvable if there is none."""
        # A useful weighing rules out a world, and asking three scales outvotes a broken one.
        found = yield from self.plan_within(3 * self._position.count)
        if isinstance(found, Bound):
            raise Unsolvable(Message("coins.unsolvable.alike"))
        return found

    def plan_within(self, weighings: int) -> Job[Plan | Bound]:
        """A plan with at most so many weighings, or the proof that more are needed."""
        check_type(weighings, int)
        root = self._root = self._root or (yield from self._list_worlds())
        yield None
        if verdict := root.verdict():
            return Plan(verdict, 0)
        table, effort = (yield from standardise(root)), 1
        while (found := (yield from self._solve(table, weighings, effort))) is None:
            effort *= 2
        if not found:
            return Bound(weighings + 1, Message("coins.bound.search", fewer=weighings))
        # Later searches must not change a plan that has been handed out.
        solved: dict[Hashable, _Solution] = {}
        height = yield from self._copy(table.key, solved)
        return Plan((yield from _node(table, solved)), height)

    def _copy(self, key: Hashable, solved: dict[Hashable, _Solution]) -> Job[int]:
        """Copy just the solutions that this one rests on, and give its height."""
        if key not in solved:
            _, split, scale, children = self._solved[key]
            below = 0
            for child in children:
                below = max(below, (yield from self._copy(child, solved)))
            solved[key] = below + 1, split, scale, children
            yield None
        return solved[key][0]

    def _list_worlds(self) -> Job[Table]:
        puzzle, coins = self._position.puzzle, list(self._position.suspects())
        # Until a scale is caught lying, one row stands for whichever of them is broken.
        rows: dict[bytes, bytes] = {}
        for listed, world in enumerate(self._position.worlds()):
            row = Table.row(puzzle, world, coins, lied=False)
            alone = world.broken is not None and row not in rows
            rows[row] = Table.row(puzzle, world, coins, lied=True) if alone else row
            if listed % (1 + _CELLS_PER_PAUSE // (len(coins) + 1)) == 0:
                yield None
        return Table(puzzle, rows.values(), coins)

    def _solve(self, table: Standard, weighings: int, effort: int) -> Job[bool | None]:
        """True if solved, False if proved impossible, None if this effort cannot tell."""
        known = self._solved.get(table.key)
        if known and known[0] <= weighings:
            return True
        failed = self._failed.get((table.key, weighings), 0 if weighings else inf)
        if failed >= effort:
            return False if failed == inf else None
        yield None
        weigher = Weigher(table, weighings - 1)
        yield None
        if splits_to_sift(table.sizes) <= 60 * effort**3 + len(table.rows):
            found = yield from self._try_all(table, weigher, weighings, effort)
        else:
            found = yield from self._try_some(table, weigher, weighings, effort)
        if not found:
            self._failed[table.key, weighings] = effort if found is None else inf
        return found

    def _try_all(
        self, table: Standard, weigher: Weigher, weighings: int, effort: int
    ) -> Job[bool | None]:
        undecided = 0
        candidates = yield from weigher.every()
        while candidates:
            _, _, split, scale = heappop(candidates)
            yield None
            found = yield from self._try(table, weigher, Move(split, scale), weighings, effort)
            if found:
                return True
            undecided += found is None
            if undecided > effort:
                break
        return None if undecided else False

    def _try_some(
        self, table: Standard, weigher: Weigher, weighings: int, effort: int
    ) -> Job[bool | None]:
        tried: set[Move] = set()
        for _ in range(8 * effort):
            move = yield from weigher.climb(self._random, 30 + 12 * len(table.coins))
            if move and move not in tried:
                tried.add(move)
                if (yield from self._try(table, weigher, move, weighings, effort)):
                    return True
                if len(tried) > effort + 1:
                    break
        return None

    def _try(
        self, table: Standard, weigher: Weigher, move: Move, weighings: int, effort: int
    ) -> Job[bool | None]:
        """Solve what each outcome leaves, the largest first, as it is the likeliest to fail."""
        later = weighings - 1
        parts = yield from weigher.outcomes(move)
        loads = [(part.load(later), part) for part in parts if part]
        children: list[Hashable] = []
        for load, part in sorted(loads, key=lambda each: -each[0]):
            if load > 3 ** min(later, 40):
                return False
            if load > 1:
                yield None
                child = yield from standardise(part)
                if child.key == table.key:
                    return False
                if not (found := (yield from self._solve(child, later, effort))):
                    return found
                children.append(child.key)
        needed = 1 + max((self._solved[key][0] for key in children), default=0)
        self._solved[table.key] = needed, move.split, move.scale, tuple(children)
        return True


def _unfold(part: Table, solved: Mapping[Hashable, _Solution]) -> Tree:
    return part.verdict() or finish(_node(finish(standardise(part)), solved))


def _node(table: Standard, solved: Mapping[Hashable, _Solution]) -> Job[Node]:
    move = Move(*solved[table.key][1:3])
    parts = dict(zip(OUTCOMES, (yield from Weigher(table, 0).outcomes(move)), strict=True))

    def after(outcome: Outcome) -> Tree | None:
        left = parts[outcome]
        return _unfold(left, solved) if left else None

    lighter, level, heavier = (len(left.rows) if left else 0 for left in parts.values())
    why = Message(
        "coins.why.search_broken" if table.puzzle.rules.broken else "coins.why.search",
        cases=len(table.rows),
        lighter=lighter,
        level=level,
        heavier=heavier,
    )
    return Node(table.weighing(move), why, after)
