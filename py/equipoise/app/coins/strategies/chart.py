"""The Chart tab: coins against weighings."""

from typing import TypedDict, cast

from equipoise.app.coins.shared.puzzle_link import read_puzzle
from equipoise.app.operations import operation
from equipoise.coins.explain.survey import Survey
from equipoise.core.jobs import Job, Partial, relayed
from equipoise.core.params import Params

_STORIES = 3


class ChartPoint(TypedDict):
    n: int
    counting: int
    least: int
    article: int | None
    ours: int | None
    unsolvable: bool


class WeighingsChart(TypedDict):
    points: list[ChartPoint]
    stories: list[int]
    spread: bool


def _data(survey: Survey) -> WeighingsChart:
    return {
        "points": [cast(ChartPoint, result._asdict()) for result in survey.results.values()],
        "stories": survey.records()[:_STORIES],
        "spread": survey.spread,
    }


@operation
def points(params: Params) -> Job[WeighingsChart]:
    """Each size by rule, then again whenever search improves one."""
    survey = Survey(read_puzzle(params))
    yield from relayed(
        survey.running(),
        lambda event: Partial(_data(survey)) if isinstance(event, Partial) else event,
    )
    return _data(survey)
