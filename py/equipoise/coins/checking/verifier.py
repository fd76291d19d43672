"""The judge of a strategy. It knows how a balance behaves, and nothing of search or positions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from math import comb
from random import Random
from typing import NamedTuple

from equipoise.coins.model.checks import check_range, check_type
from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.tree import Node, Tree
from equipoise.coins.model.weighing import OUTCOMES, Outcome, Verdict, Weighing, World
from equipoise.coins.solver.strategy import Strategy
from equipoise.core import limits
from equipoise.core.jobs import Job, Progress, finish
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

MOST_WORLDS = 30_000
SAMPLE = 2_000
_LARGEST_BUDGET = 10_000_000
"""The worlds are all held at once."""
_WORLDS_PER_PAUSE = 500
_COINS_PER_PAUSE = 1_000


class Report(NamedTuple):
    """What a replay found. A *run* is one world with one series of answers from a broken scale."""

    worlds: int
    """How many worlds the puzzle has."""
    tried: int
    sampled: bool
    """Whether those tried were drawn at random (with repeats), each with one random run."""
    histogram: dict[int, int]
    """The number of runs that took each number of weighings."""
    wrong: int
    """Runs with a wrong answer, no answer, an unlawful weighing, or more weighings than claimed."""
    counterexample: World | None

    @property
    def runs(self) -> int:
        return sum(self.histogram.values())


class Step(NamedTuple):
    """One weighing of a simulation. `lied` is whether the scale showed something false."""

    weighing: Weighing
    outcome: Outcome
    why: Message
    lied: bool


class Run(NamedTuple):
    """A strategy played out in one world."""

    steps: list[Step]
    verdict: Verdict


def true_outcome(world: World, weighing: Weighing) -> Outcome:
    """What a sound scale shows."""
    return next(outcome for outcome, part in _sort([world], weighing).items() if part)


def fits(world: World, log: Iterable[tuple[Weighing, Outcome]]) -> bool:
    """Whether these outcomes could all be seen in this world."""
    return all(
        made.scale == world.broken or true_outcome(world, made) == seen for made, seen in log
    )


def _sort(worlds: Iterable[World], weighing: Weighing) -> dict[Outcome, list[World]]:
    """The worlds in which a sound scale shows each outcome."""
    lighter: list[World] = []
    level: list[World] = []
    heavier: list[World] = []
    left, right = weighing.pans
    on_left, on_right = left.tester(), right.tester()
    for world in worlds:
        extra = 0
        for coin in world.coins:
            extra += on_left(coin) - on_right(coin)
        if extra == 0:
            level.append(world)
        elif (extra > 0) == (world.direction == "heavy"):
            heavier.append(world)
        else:
            lighter.append(world)
    return {"<": lighter, "=": level, ">": heavier}


def weigh(world: World, weighing: Weighing, seed: int = 0, turn: int = 0) -> Outcome:
    """What the scale shows. A broken one answers by the seed and the turn, whatever is on it."""
    check_type(world, World)
    check_type(weighing, Weighing)
    for number in seed, turn:
        check_type(number, int)
        if abs(number) >= 10**limits.DIGITS:
            raise InputError("link.too_many_digits", what=excerpt(number), most=limits.DIGITS)
    if weighing.scale == world.broken:
        return Random(f"{seed} {turn}").choice(OUTCOMES)
    return true_outcome(world, weighing)


def simulate(strategy: Strategy, world: World, seed: int = 0) -> Run:
    """Watch a strategy find one hidden truth."""
    check_type(strategy, Strategy)
    check_type(world, World)
    world = strategy.puzzle.world(*world)
    steps: list[Step] = []
    while isinstance(node := strategy.at(step.outcome for step in steps), Node):
        outcome = weigh(world, node.weighing, seed, len(steps))
        lied = outcome != true_outcome(world, node.weighing)
        steps.append(Step(node.weighing, outcome, node.why, lied))
    return Run(steps, node)


def verify(strategy: Strategy, *, budget: int = MOST_WORLDS, seed: int = 0) -> Report:
    """Replay a strategy in every world, or in a seeded sample if there are more than `budget`."""
    return finish(verifying(strategy, budget=budget, seed=seed))


def verifying(strategy: Strategy, *, budget: int = MOST_WORLDS, seed: int = 0) -> Job[Report]:
    """`verify` as a job."""
    check_type(strategy, Strategy)
    check_type(seed, int)
    check_range(budget, "budget", 0, _LARGEST_BUDGET)
    puzzle, random = strategy.puzzle, Random(seed)
    families = list(_families(puzzle))
    total = sum(comb(puzzle.n, size) for size, _ in families)
    # A broken scale multiplies the runs: it may give any answer in about a third of the weighings.
    sampled = total * (3 ** (strategy.weighings // 3) if puzzle.rules.broken else 1) > budget
    source = _drawn(puzzle, families, random) if sampled else _every(puzzle, families)
    tried = max(1, min(SAMPLE, budget)) if sampled else total
    replay = _Replay(strategy, random if sampled else None, tried)
    worlds: list[World] = []
    while batch := list(islice(source, min(replay.batch, tried - len(worlds)))):
        worlds += batch
        yield None
    yield from replay.follow(worlds)
    histogram = dict(sorted(replay.histogram.items()))
    return Report(total, tried, sampled, histogram, replay.wrong, replay.counterexample)


def _families(puzzle: Puzzle) -> Iterator[tuple[int, World]]:
    """Each number of fakes, with a world that lacks only its coins."""
    rules = puzzle.rules
    for size in rules.fakes:
        for direction in rules.directions if size else [None]:
            for broken in range(rules.scales) if rules.broken else [None]:
                yield size, World(frozenset(), direction, broken)


def _every(puzzle: Puzzle, families: Sequence[tuple[int, World]]) -> Iterator[World]:
    for size, (_, direction, broken) in families:
        for coins in combinations(range(1, puzzle.n + 1), size):
            yield World(frozenset(coins), direction, broken)


def _drawn(
    puzzle: Puzzle, families: Sequence[tuple[int, World]], random: Random
) -> Iterator[World]:
    counts = [comb(puzzle.n, size) for size, _ in families]
    total = sum(counts)
    shares = [count / total for count in counts]
    while True:
        size, world = random.choices(families, shares)[0]
        yield world._replace(coins=frozenset(random.sample(range(1, puzzle.n + 1), size)))


class _Replay:
    """Sends worlds down the tree together, so that each node is unfolded and checked once."""

    def __init__(self, strategy: Strategy, liar: Random | None, worlds: int) -> None:
        self._strategy, self._liar, self._worlds = strategy, liar, worlds
        self._done = 0
        self.batch = min(_WORLDS_PER_PAUSE, _COINS_PER_PAUSE // strategy.puzzle.rules.fakes[-1])
        self.histogram: Counter[int] = Counter()
        self.wrong = 0
        self.counterexample: World | None = None

    def follow(self, everything: list[World]) -> Job[None]:
        waiting: list[tuple[Tree | None, list[World], int]] = [(self._strategy.root, everything, 0)]
        while waiting:
            tree, worlds, used = waiting.pop()
            if not isinstance(tree, Node) or not self._is_lawful(tree.weighing, used):
                if self._judge(tree, worlds, used):
                    yield self._progress()
                continue
            parts = self._share(worlds[: self.batch], tree.weighing)
            for start in range(self.batch, len(worlds), self.batch):
                yield None
                more = self._share(worlds[start : start + self.batch], tree.weighing)
                for outcome, part in more.items():
                    parts[outcome] += part
            yield None
            for outcome, part in reversed(parts.items()):
                if part:
                    waiting.append((tree.after(outcome), part, used + 1))

    def _share(self, worlds: list[World], weighing: Weighing) -> dict[Outcome, list[World]]:
        """The worlds in which each outcome may be shown."""
        if not self._strategy.puzzle.rules.broken:
            return _sort(worlds, weighing)
        parts = _sort((world for world in worlds if world.broken != weighing.scale), weighing)
        for world in worlds:
            if world.broken == weighing.scale:
                for outcome in (self._liar.choice(OUTCOMES),) if self._liar else OUTCOMES:
                    parts[outcome].append(world)
        return parts

    def _is_lawful(self, weighing: Weighing, used: int) -> bool:
        try:
            self._strategy.puzzle.weighing(*weighing.pans, weighing.scale)
        except InputError:
            return False
        return used < self._strategy.weighings

    def _judge(self, end: Tree | None, worlds: list[World], used: int) -> bool:
        """Count the runs that end here, and say whether it is time to report progress."""
        self.histogram[used] += len(worlds)
        for world in worlds:
            if not (isinstance(end, Verdict) and self._strategy.puzzle.is_right(end, world)):
                self.wrong += 1
                self.counterexample = self.counterexample or world
        self._done += len(worlds)
        return self._done % _WORLDS_PER_PAUSE < len(worlds)

    def _progress(self) -> Progress:
        # With every answer of a broken scale, the number of runs is not known beforehand.
        known = self._liar or not self._strategy.puzzle.rules.broken
        message = Message("coins.progress.verify", runs=self._done)
        return Progress(message, self._done, self._worlds if known else 0)
