"""The ladder of challenges, each with the target that the solver finds."""

from equipoise import coins
from equipoise.app.coins.challenges import CHALLENGES, challenge_data
from equipoise.app.operations import Data, operation
from equipoise.core.jobs import Job
from equipoise.core.params import Params

OPENING: list[tuple[str, dict[str, str]]] = [("ladder.rungs", {})]


@operation
def rungs(params: Params) -> Job[Data]:
    found = []
    for challenge in CHALLENGES:
        target = coins.solve(challenge.puzzle).weighings
        found.append({**challenge_data(challenge), "target": target})
        yield None
    return {"rungs": found}
