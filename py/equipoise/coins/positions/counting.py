"""What counting alone says about a position."""

from equipoise.coins.positions.position import Position


def answers_left(position: Position) -> int:
    """How many different answers the worlds left demand. Several worlds may share one.

    Lower bounds rest on this, so worlds that are only estimated are not counted.
    """
    rules = position.puzzle.rules
    if position.verdict or position.set_aside:
        return 1
    if rules.subject:
        return 2
    if rules.broken:
        return len(position.suspects())
    if len(rules.directions) > 1 and not rules.asks_direction:
        # Until a tip, each answer but "no fake" has a light world and a heavy one.
        tipped = any(outcome != "=" for _, outcome in position.log)
        return position.count if tipped else (position.count + 1) // 2
    return position.count


def results_needed(position: Position, weighings: int) -> int:
    """How many series of outcomes so many more weighings would have to tell apart.

    Each answer needs one. If no scale need have lied about it yet, it has a world for each scale,
    and a lie may begin in two ways at each weighing.
    """
    answers, rules = answers_left(position), position.puzzle.rules
    if answers == 1 or not rules.broken:
        return answers
    undisputed = (position.count - answers) // (rules.scales - 1)
    return answers + 2 * weighings * undisputed


def fewest_by_counting(position: Position) -> int:
    weighings = 0
    while results_needed(position, weighings) > 3**weighings:
        weighings += 1
    return weighings
