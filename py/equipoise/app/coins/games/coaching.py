"""What Play says about a game: the room that is left, where the target was lost, and hints."""

from typing import TypedDict

from equipoise.app.coins.games.referees import SECONDS_AN_OUTCOME, coach_for
from equipoise.app.coins.shared.parts import LARGEST_SHOWN, Pans, readable, weighing_data
from equipoise.coins import Node, Position
from equipoise.coins.model.weighing import SCALE_NAMES
from equipoise.coins.play.estimating import EstimatingPosition
from equipoise.coins.positions.counting import answers_left, results_needed
from equipoise.core.jobs import Job
from equipoise.words import Message

SECONDS = 2
"""For the target and for a hint alike, so that asking for a hint does not move the target."""
_GUIDES = {
    "lighter": "thirds",
    "odd": "twelve-coins",
    "broken-scale": "broken-scale",
    "marked": "marked-coin",
    "all-fakes": "all-fakes",
}


class Room(TypedDict):
    needed: int
    results: int
    needed_label: Message
    results_label: Message


class Hints(TypedDict):
    degrees: list[Message]
    exact: bool
    move: Pans | None
    weighings: int
    guide: str | None
    """The guide that explains the rule behind the hint."""


def room(position: Position, target: int) -> Room | None:
    """What has to be told apart, beside what the weighings left can tell apart."""
    left = target - len(position.log)
    if left < 0 or position.verdict or position.set_aside:
        return None
    needed, results = results_needed(position, left), 3**left
    if max(needed, results) > LARGEST_SHOWN:
        return None
    what, worlds = _counted(position, left), readable(position.count)
    return {
        "needed": needed,
        "results": results,
        "needed_label": Message(f"play.room.{what}", count=needed, worlds=worlds),
        "results_label": Message("play.room.results", left=left, count=results),
    }


def _counted(position: Position, left: int) -> str:
    """Cases are the thing to count only when each needs its own answer and no scale can lie."""
    answers = answers_left(position)
    if results_needed(position, left) > answers:
        return "lies"
    return "cases" if answers == position.count else "answers"


def slip(position: Position, target: int) -> Job[tuple[int, Message] | None]:
    """If it is proved that no plan can still promise the target: since which weighing, and why."""
    if not position.log or not (yield from _is_lost(position, target)):
        return None
    earlier, first = EstimatingPosition(position.puzzle), None
    for weighing, outcome in position.log[:target]:
        earlier = yield from earlier.following(weighing, outcome)
        # Against a hidden fake, luck can bring the target back into reach.
        first = (first or earlier) if (yield from _is_lost(earlier, target)) else None
        yield None
    return (len(first.log), _why_lost(first, target - len(first.log))) if first else None


def _is_lost(position: Position, target: int) -> Job[bool]:
    left = max(0, target - len(position.log))
    outlook = yield from coach_for(position.puzzle).outlook(position, SECONDS_AN_OUTCOME, left)
    return outlook.least > left


def _why_lost(position: Position, left: int) -> Message:
    pan, needed = len(position.log[-1][0].pans[0]), results_needed(position, left)
    if not left:
        return Message("play.slip.spent", pan=pan)
    if needed > LARGEST_SHOWN:
        return Message("play.slip.vast", pan=pan, left=left)
    why = _counted(position, left) if needed > 3**left else "uneven"
    answers = answers_left(position)
    return Message(
        f"play.slip.{why}", pan=pan, left=left, answers=answers, needed=needed, results=3**left
    )


def hints(position: Position) -> Job[Hints]:
    """Each degree tells more than the last: a nudge, the pan sizes, the move."""
    plan, exact = yield from coach_for(position.puzzle).advice(position, SECONDS)
    if not isinstance(plan.root, Node):
        answer = Message("play.hint.answer", answer=plan.root.message())
        return without_move(Message("play.hint.settled"), answer)
    weighing, scales = plan.root.weighing, position.puzzle.rules.scales > 1
    pan, scale = len(weighing.pans[0]), SCALE_NAMES[weighing.scale]
    degrees = [
        _nudge(position, plan.weighings, exact),
        Message("play.hint.sizes_on" if scales else "play.hint.sizes", pan=pan, scale=scale),
        Message("play.hint.move", move=weighing.message(name_scale=scales)),
    ]
    move = weighing_data(weighing)
    return {
        "degrees": degrees,
        "exact": exact,
        "move": move,
        "weighings": plan.weighings,
        "guide": _GUIDES.get(position.puzzle.kind),
    }


def without_move(*degrees: Message) -> Hints:
    """Hints for a position in which no weighing would help."""
    return {"degrees": list(degrees), "exact": True, "move": None, "weighings": 0, "guide": None}


def _nudge(position: Position, weighings: int, exact: bool) -> Message:
    rules = position.puzzle.rules
    if weighings == 1:
        return Message("play.nudge.last")
    if rules.subject:
        return Message("play.nudge.subject", weighings=weighings, coin=rules.subject)
    if len(position.maybe_broken) > 1:
        return Message("play.nudge.broken", weighings=weighings)
    if not exact or 3**weighings > LARGEST_SHOWN:
        return Message("play.nudge.even", weighings=weighings)
    return Message("play.nudge.room", weighings=weighings, most=3 ** (weighings - 1))
