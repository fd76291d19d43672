"""The coin searches, each run once in the worker, since a second run could use what it learnt."""

import json
from itertools import count

from bench.measure import duration, row, timed_row
from equipoise.coins.solver.improve import SECONDS

# Kind, coins, options, and the known minimum that the search must agree with.
SIZES = [
    ("all-fakes", 14, {}, 9),
    ("all-fakes", 16, {}, 10),
    ("broken-scale", 27, {}, 6),
    ("broken-scale", 53, {}, 6),
    ("broken-scale", 141, {}, 7),
    ("k-fakes", 66, {"fakes": 2}, 7),
    ("k-fakes", 67, {"fakes": 2}, 8),
    ("k-fakes", 24, {"fakes": 3}, 7),
    ("marked", 12, {}, 3),
    ("marked", 18, {}, 3),
]


def rows(bench):
    with bench.started() as visit:
        seeds = count()
        ours, greedy = bench.interleaved(
            lambda: visit.python("verified_tree(120)"),
            lambda: visit.python(f"greedy_tree(120, 5, {next(seeds)})"),
        )
        yield timed_row("`odd`, 120 coins, verified", ours, "randomised greedy", greedy, 0.1)
        for kind, n, options, known in SIZES:
            took, least, found = json.loads(visit.python(f"search({kind!r}, {n}, {options})"))
            assert least <= known <= found, (kind, n, least, found)
            name = " ".join([f"`{kind}` {n}", *(f"{k}={v}" for k, v in options.items())])
            result = f"{found}, proved" if least == found else f"{least} to {found}"
            budget = f"the {SECONDS} s budget"
            yield row(f"{name}: {result}", duration(took), budget, took / SECONDS, "report")
