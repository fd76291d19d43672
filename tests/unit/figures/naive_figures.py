"""The plainest way to fill a figure, and a check that everything said can be worded."""

from collections import Counter

from equipoise.figures.teach.working import Step


def enumerated(lines, cells, numbers, total=None, combine=sum):
    """Every solution: try each number in each blank, and look only at full lines."""
    left = Counter(numbers)
    left.subtract(cell for cell in cells if cell is not None)
    full = ([cells[k] for k in line] for line in lines)
    totals = {combine(line) for line in full if None not in line} | {total} - {None}
    if len(totals) > 1 or min(left.values()) < 0:
        return []
    if None not in cells:
        return [tuple(cells)]
    k = cells.index(None)
    tries = ([*cells[:k], number, *cells[k + 1 :]] for number in +left)
    return [found for tried in tries for found in enumerated(lines, tried, numbers, total, combine)]


def all_words(*said):
    for each in filter(None, said):
        for message in (each.nudge, each.text) if isinstance(each, Step) else [each]:
            assert "{" not in message.text("en") + message.text("ko")
