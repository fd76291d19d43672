"""A person's plan as a tree: grown branch by branch, drawn, and exported."""

from collections.abc import Mapping
from itertools import count
from typing import TypedDict

from equipoise import coins
from equipoise.app.coins.plans.plan import Twins, refutation_data
from equipoise.app.coins.shared.parts import Knowledge, Pans, knowledge, readable, weighing_data
from equipoise.app.coins.shared.puzzle_link import read_puzzle
from equipoise.app.coins.shared.trees import (
    LETTERS,
    Branch,
    OutlineLine,
    TreeFile,
    branch_data,
    instruction,
    stream,
)
from equipoise.app.operations import operation
from equipoise.coins import Outcome, Puzzle, Weighing
from equipoise.coins.checking.judgement import MOST_POSITIONS, onward, outcomes_of, refute
from equipoise.coins.model.tree import Node, Tree
from equipoise.coins.model.weighing import SCALE_NAMES
from equipoise.coins.text.writing import Document
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

_TO_LINK = str.maketrans({str(outcome): letter for outcome, letter in LETTERS.items()})
_FROM_LINK = str.maketrans({letter: str(outcome) for outcome, letter in LETTERS.items()})


class PlanPlace(TypedDict):
    path: str
    outcomes: str
    text: Message


class PlanHere(PlanPlace, Knowledge):
    load: Pans | None
    without: str
    """The link's tree with this weighing, and all after it, taken away."""
    refutation: Twins | None


class BranchingPlan(TypedDict):
    root: Branch
    lines: list[OutlineLine]
    open: list[PlanPlace]
    length: Message | None
    here: PlanHere
    unused: int
    """Weighings that these rules never reach. The link keeps them, in case the rules change."""


class Grown(TypedDict):
    load: Pans
    tree: str


def _read_path(text: str) -> str:
    if set(text) - set(LETTERS.values()):
        raise InputError("plan.error.path", value=excerpt(text))
    return text.translate(_FROM_LINK)


def _read_tree(text: str, puzzle: Puzzle) -> Job[dict[str, Weighing]]:
    """`.1-4v5-8;le.B:1v2`: the outcomes so far as letters, a dot, and the next weighing."""
    plan: dict[str, Weighing] = {}
    for number, entry in enumerate(text.split(";") if text else [], 1):
        letters, _, weighing = entry.partition(".")
        try:
            if (path := _read_path(letters)) in plan:
                raise InputError("plan.error.twice")
            plan[path] = coins.read_weighing(weighing, puzzle)
        except InputError as error:
            raise InputError("plan.error.weighing", number=number, cause=error.message) from None
        yield None
    return plan


def _write_tree(plan: Mapping[str, Weighing], puzzle: Puzzle) -> str:
    def entry(path: str, weighing: Weighing) -> str:
        scale = f"{SCALE_NAMES[weighing.scale]}:" if puzzle.instrument.scales > 1 else ""
        # A space, unlike a comma, cannot be mistaken for a thousands separator.
        pans = "v".join(map(coins.write_coins, weighing.pans))
        return f"{path.translate(_TO_LINK)}.{scale}{pans.replace(',', ' ')}"

    return ";".join(entry(*each) for each in sorted(plan.items()))


def _cut(plan: Mapping[str, Weighing], at: str) -> dict[str, Weighing]:
    return {path: weighing for path, weighing in plan.items() if not path.startswith(at)}


def _unfold(params: Params) -> Job[tuple[dict[str, Weighing], dict[str, coins.Twig], str]]:
    """The plan in `tree`, its twigs, and the place in `at`: by default the first that is open."""
    puzzle = read_puzzle(params)
    plan = yield from _read_tree(params.text("tree"), puzzle)
    twigs = yield from coins.unfolding(puzzle, plan, skip_unreached=True)
    first_open = next((path for path, twig in twigs.items() if twig.is_open), "")
    at = _read_path(params.text("at")) if "at" in params else first_open
    if at not in twigs:
        raise InputError("plan.error.unreached", outcomes=excerpt(at))
    return plan, twigs, at


@operation
def tree(params: Params) -> Job[BranchingPlan]:
    """A branching plan so far, and the place at which the person stands."""
    plan, twigs, at = yield from _unfold(params)
    here, puzzle = twigs[at], twigs[at].position.puzzle
    still_open = {path: twig for path, twig in twigs.items() if twig.is_open}
    deepest = max(map(len, twigs))
    length = None if still_open else (yield from coins.comparing(puzzle, deepest, True))
    refutation = (
        refutation_data(puzzle, (yield from refute(here.position))) if here.is_open else None
    )
    lines: list[OutlineLine] = []
    for path, twig in twigs.items():
        lines.append({"path": path, "text": _text(twig), "cut": False})
        yield None
    return {
        "root": (yield from _branch(twigs, "")),
        "lines": lines,
        "open": [
            {"path": path.translate(_TO_LINK), "outcomes": path, "text": _text(twig)}
            for path, twig in still_open.items()
        ],
        "length": length,
        "unused": len(plan) - sum(twig.weighing is not None for twig in twigs.values()),
        "here": {
            **knowledge(here.position),
            "path": at.translate(_TO_LINK),
            "outcomes": at,
            "text": _text(here),
            "load": weighing_data(here.weighing) if here.weighing else None,
            "without": _write_tree(_cut(plan, at), puzzle),
            "refutation": refutation,
        },
    }


@operation
def grow(params: Params) -> Job[Grown]:
    """The weighing in `next` as it is read, and the plan with it put at `at`."""
    plan, twigs, at = yield from _unfold(params)
    puzzle = twigs[at].position.puzzle
    weighing = coins.read_weighing(params.text("next"), puzzle)
    grown = {**_cut(plan, at), at: weighing}
    yield from coins.unfolding(puzzle, grown, skip_unreached=True)
    return {"load": weighing_data(weighing), "tree": _write_tree(grown, puzzle)}


@operation
def export(params: Params) -> Job[TreeFile]:
    """A certified plan as a file: the branching one in `tree`, or else the one typed in `plan`."""
    puzzle = read_puzzle(params)
    forks = yield from _read_tree(params.text("tree"), puzzle)
    typed = yield from coins.reading(params.text("plan"), puzzle)

    def subtree(position: coins.Position) -> Job[Tree]:
        if position.verdict:
            return position.verdict
        path = outcomes_of(position)
        made = typed[len(path)] if len(path) < len(typed) else forks.get(path)
        if made is None:
            raise InputError("plan.tree.open", count=readable(position.count))
        children: dict[Outcome, Tree] = {}
        for after in (yield from onward(position, made)):
            if next(visited) > MOST_POSITIONS:
                raise InputError("plan.error.too_large", rows=MOST_POSITIONS)
            children[after.log[-1][1]] = yield from subtree(after)
        return Node(made, Message("puzzle.view.plan"), children.get)

    visited = count()
    root = yield from subtree(coins.start(puzzle))
    return (yield from stream(Document(puzzle, root), "plan", params))


def _text(twig: coins.Twig) -> Message:
    if twig.weighing:
        return instruction(twig.weighing, twig.position.puzzle)
    if verdict := twig.position.verdict:
        return twig.position.puzzle.say(verdict)
    return Message("plan.tree.open", count=readable(twig.position.count))


def _branch(twigs: Mapping[str, coins.Twig], path: str) -> Job[Branch]:
    """In the form that the tree figure takes."""
    yield None
    twig = twigs[path]
    shown = twig.weighing or twig.position.verdict
    data = branch_data(path.translate(_TO_LINK), _text(twig), shown, twig.position.puzzle)
    if twig.weighing:
        data["children"] = []
        for seen in map(str, LETTERS):
            if path + seen in twigs:
                data["children"].append((yield from _branch(twigs, path + seen)))
    return data
