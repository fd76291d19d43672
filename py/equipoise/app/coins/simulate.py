"""The Simulate view: a strategy against one hidden truth, and against all of them."""

from equipoise import coins
from equipoise.app.coins.coins import readable, weighing_data, world_data
from equipoise.app.coins.game_link import read_coins
from equipoise.app.coins.trees import LETTERS, instruction, knowledge
from equipoise.app.coins.ways import read_strategy
from equipoise.app.operations import Data, operation
from equipoise.coins import Position, Puzzle, World
from equipoise.coins.model.weighing import SCALE_NAMES
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.words import Message

_MOST_SEED = 10**9
_EMPTY_BARS = 2


def _read_seed(params: Params) -> int:
    return params.whole("seed", 1, 0, _MOST_SEED, Message("simulate.what.seed"))


def _read_world(params: Params, puzzle: Puzzle, seed: int) -> World:
    """The truth that the seed draws, but for the parts that the link chooses."""
    drawn = Position(puzzle).sample(seed)
    fakes = read_coins(params.text("fakes"), puzzle) if "fakes" in params else drawn.coins
    directions = puzzle.rules.directions
    weight = params.choice("weight", directions, drawn.direction)
    broken = drawn.broken
    if "broken" in params:
        broken = SCALE_NAMES.index(params.choice("broken", [*SCALE_NAMES]))
    return puzzle.world(fakes, weight, broken)


@operation
def run(params: Params) -> Job[Data]:
    """Each weighing that the strategy makes, with what is known after it."""
    strategy = yield from read_strategy(params)
    puzzle, seed = strategy.puzzle, _read_seed(params)
    world = _read_world(params, puzzle, seed)
    made, verdict = coins.simulate(strategy, world, seed)
    position = Position(puzzle)
    start, steps = knowledge(position), []
    for weighing, outcome, why, lied in made:
        position = yield from position.following(weighing, outcome)
        load = {**weighing_data(weighing), "outcome": outcome}
        text = instruction(weighing, puzzle)
        steps.append({"load": load, "text": text, "why": why, "lied": lied, **knowledge(position)})
    return {
        "world": world_data(world),
        "path": "".join(LETTERS[step.outcome] for step in made),
        "start": start,
        "steps": steps,
        "verdict": verdict.message(),
        "right": puzzle.is_right(verdict, world),
    }


@operation
def every(params: Params) -> Job[Data]:
    """The verifier's report on every case, or on a seeded sample if they are too many."""
    strategy = yield from read_strategy(params)
    seed = _read_seed(params)
    report = yield from coins.verifying(strategy, seed=seed)
    counts = {"worlds": readable(report.worlds), "runs": report.runs}
    if report.sampled:
        scope = Message("simulate.every.sample", seed=str(seed), **counts)
    elif report.runs > report.worlds:
        scope = Message("simulate.every.all_lies", **counts)
    else:
        scope = Message("simulate.every.all", **counts)
    used = report.histogram
    first = min(*used, max(min(used) - _EMPTY_BARS, 1))
    return {
        "scope": scope,
        "sampled": report.sampled,
        "bars": [(each, used.get(each, 0)) for each in range(first, max(used) + 1)],
        "wrong": report.wrong,
        "counterexample": report.counterexample and world_data(report.counterexample),
    }


OPENING = [("simulate.run", {"kind": "odd", "n": "12", "way": "mixed-pans"})]
