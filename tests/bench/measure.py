"""What every part of the benchmark shares."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from browser.harness import Visit

HERE = Path(__file__).parent
HEADING = "| work | ours | beside | ratio | target |\n| --- | --- | --- | --- | --- |"


class Bench(NamedTuple):
    chromium: object
    host: object
    runs: int

    def interleaved(self, *timers):
        """Each timer's median, taking turns so that noise falls on all alike. None is absent."""
        results = [[timer and timer() for timer in timers] for _ in range(self.runs)]
        return [None if None in each else median(each) for each in zip(*results, strict=True)]

    @contextmanager
    def visit(self, path="/site/"):
        visit = Visit(self.chromium, self.host.address(path))
        visit.context.set_default_timeout(180_000)
        visit.context.add_init_script(path=HERE / "probes.js")
        try:
            yield visit
        finally:
            visit.close()

    @contextmanager
    def started(self):
        """A visit with `inside.py` and the JavaScript peer loaded in its worker."""
        with self.visit() as visit:
            visit.open("#/")
            visit.wait_for_python()
            (visit.worker,) = visit.page.workers
            visit.worker.evaluate("supplies.mount(everyArchive)")
            visit.python = lambda code: visit.worker.evaluate("(c) => pyodide.runPython(c)", code)
            visit.python((HERE / "inside.py").read_text(encoding="utf-8"))
            visit.worker.evaluate(f"() => {{ {(HERE / 'loops.js').read_text()} }}")
            yield visit


def duration(seconds):
    return f"{seconds * 1000:,.0f} ms" if seconds < 10 else f"{seconds:.0f} s"


def row(work, ours="", beside="", ratio=None, target="", met=None):
    """A line of the table. A numeric target is a ceiling on the ratio."""
    if ratio is not None and isinstance(target, int | float):
        met = ratio <= target
    verdict = {None: "", True: ": met", False: ": **missed**"}[met]
    shown = "" if ratio is None else f"{ratio:.2f}"
    return f"| {work} | {ours} | {beside} | {shown} | {target}{verdict} |"


def timed_row(work, ours, peer, theirs, target=""):
    if theirs is None:
        return row(work, duration(ours), f"{peer}: absent", None, target)
    return row(work, duration(ours), f"{peer}: {duration(theirs)}", ours / theirs, target)
