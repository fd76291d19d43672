"""Coin-weighing puzzles. Coins count from 1; an outcome is "<" (left pan lighter), "=" or ">".

    >>> from equipoise import coins
    >>> strategy = coins.solve(coins.puzzle("odd", 12))
    >>> strategy.weighings, strategy.optimal
    (3, True)
    >>> strategy.next([])
    Weighing(left=(1, 2, 3, 4), right=(5, 6, 7, 8), scale=0)

- `KINDS` maps names to `Kind` records: title, summary, sizes, default_n, options, presets.
- `puzzle(kind, n, **options)` has `.rules` (question, scales, spare...) and `.answer_shape`, and
  checks what a person does: `.weighing(...)`, `.world(...)`, `.verdict(...)`.
- `Position(puzzle)` is what is known: `.after(weighing, outcome)`, `.count`, `.verdict`,
  `.known()`, `.maybe_broken`, `.witness(verdict)`, `.sample(seed)`.
- `ways(puzzle)` gives the strategies by rule, at once; `solve` (the job `solving`) the best found.
  `strategy.at(outcomes)` is a `Node` or a `Verdict`, and `branches(node)` what can follow.
- `Search(position)` finds a plan within so many weighings, or proves that there is none.
- `Game(puzzle)` is the scale that allows no luck: `.weigh`, `.hint`, `.undo`, `.accuse`.
- `weigh` and `simulate` play out one hidden `World`; `verify` (the job `verifying`) plays them all.
"""

from equipoise.coins.checking.branching import Twig, unfolding
from equipoise.coins.checking.fixed import FixedPlan
from equipoise.coins.checking.judgement import Judgement, Refutation, certify, certifying, comparing
from equipoise.coins.checking.verifier import Report, Run, Step, simulate, verify, verifying, weigh
from equipoise.coins.classics import KINDS, find_kind, puzzle
from equipoise.coins.model.coin_set import CoinSet
from equipoise.coins.model.puzzle import AnswerShape, Kind, Option, Preset, Puzzle
from equipoise.coins.model.tree import Node
from equipoise.coins.model.weighing import OUTCOMES, Outcome, Unsolvable, Verdict, Weighing, World
from equipoise.coins.play.game import Game, Ruling
from equipoise.coins.positions.position import Known, Position
from equipoise.coins.solver.improve import lower_bound, solve, solving, ways
from equipoise.coins.solver.search import Search
from equipoise.coins.solver.strategy import Strategy, branches
from equipoise.coins.text.plan_reader import read_plan, read_weighing, reading

__all__ = [
    "KINDS",
    "OUTCOMES",
    "AnswerShape",
    "CoinSet",
    "FixedPlan",
    "Game",
    "Judgement",
    "Kind",
    "Known",
    "Node",
    "Option",
    "Outcome",
    "Position",
    "Preset",
    "Puzzle",
    "Refutation",
    "Report",
    "Ruling",
    "Run",
    "Search",
    "Step",
    "Strategy",
    "Twig",
    "Unsolvable",
    "Verdict",
    "Weighing",
    "World",
    "branches",
    "certify",
    "certifying",
    "comparing",
    "find_kind",
    "lower_bound",
    "puzzle",
    "read_plan",
    "read_weighing",
    "reading",
    "simulate",
    "solve",
    "solving",
    "unfolding",
    "verify",
    "verifying",
    "ways",
    "weigh",
]
