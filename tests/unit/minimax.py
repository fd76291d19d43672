"""Any weighing puzzle, solved in the plainest way. The package is held equal to this.

A *world* is a tuple of each coin's weight. A *case* is a world together with which scale is broken
(or None) and how many lies are left. A *state* is the set of cases that are still possible.
"""

from fractions import Fraction
from functools import cache
from itertools import product
from math import inf


class Minimax:
    def __init__(
        self, worlds, answer, digital=False, pan=None, each=1, lies=0, scales=1, broken=False
    ):
        self.answer, self.digital = answer, digital
        suspected = range(scales) if broken else [None]
        self.start = frozenset(product(worlds, suspected, [lies]))
        # A weighing gives each coin an amount: positive on the left pan, negative on the right.
        amounts = range(0 if digital else -each, each + 1)
        self.weighings = [
            (load, scale)
            for load in product(amounts, repeat=len(worlds[0]))
            if (digital or sum(load) == 0) and load > tuple(-amount for amount in load)
            if sum(amount for amount in load if amount > 0) <= (pan or inf)
            for scale in range(scales)
        ]
        self.options, self.fewest, self.total = map(cache, (self.options, self.fewest, self.total))

    def outcomes(self, state, load, scale=0):
        """The state after each outcome that can happen."""
        after = {}
        for world, broken, lies in state:
            total = sum(amount * weight for amount, weight in zip(load, world, strict=True))
            truth = total if self.digital else "<" if total < 0 else ">" if total else "="
            after.setdefault(truth, set()).add((world, broken, lies))
            for lie in {"<", "=", ">"} - {truth} if lies or scale == broken else ():
                after.setdefault(lie, set()).add((world, broken, max(lies - 1, 0)))
        return {outcome: frozenset(cases) for outcome, cases in after.items()}

    def options(self, state):
        """The ways to split a state. A weighing that may teach nothing is of no use."""
        splits = {frozenset(self.outcomes(state, *each).values()) for each in self.weighings}
        return [parts for parts in splits if state not in parts]

    def is_settled(self, state):
        return len({self.answer(world) for world, _, _ in state}) == 1

    def fewest(self, state):
        """The fewest weighings that always settle a state; infinity if none do."""
        if self.is_settled(state):
            return 0
        return 1 + min((max(map(self.fewest, parts)) for parts in self.options(state)), default=inf)

    def total(self, state):
        """The fewest weighings, added up over all the cases."""
        if self.is_settled(state):
            return 0
        totals = (sum(map(self.total, parts)) for parts in self.options(state))
        return len(state) + min(totals, default=inf)

    def average(self):
        return Fraction(self.total(self.start), len(self.start))
