"""A first visit to each route by a shared link, over a line of 10 Mbit/s."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from bench.measure import row, timed_row
from browser.questions import QUESTIONS

BYTES_A_SECOND = 10_000_000 / 8
ROUND_TRIP_SECONDS = 0.02
SHARE = 0.2
MEGABYTES = 6.2


class Line:
    """Answers as a static host would, gzipped, with all requests sharing one line."""

    def __init__(self):
        self.sent = 0
        self._free_at = 0
        self._turn = threading.Lock()

    def __call__(self, request):
        file = Path(request.translate_path(request.path))
        file = file / "index.html" if file.is_dir() else file
        body = _gzipped(file)
        time.sleep(ROUND_TRIP_SECONDS)
        request.send_response(200)
        request.send_header("Content-Type", request.guess_type(file))
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.end_headers()
        for start in range(0, len(body), 8192):
            piece = body[start : start + 8192]
            with self._turn:
                self.sent += len(piece)
                # A thread that wakes late may catch up a little, or the line would be slower.
                began = max(self._free_at, time.monotonic() - 0.005)
                self._free_at = due = began + len(piece) / BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            request.wfile.write(piece)


@cache
def _gzipped(file):
    return gzip.compress(file.read_bytes(), 6)


def _first_visit(bench, link, question):
    """Seconds to the question and to Python's first answer, and the bytes fetched by then."""
    with bench.visit() as visit:
        bench.host.sabotage[""] = line = Line()
        visit.context.add_init_script(f"self.question = {question!r}")
        visit.open(link, wait=False)
        visit.wait_for_python()
        sent = line.sent
        page = visit.ready()
        bench.host.sabotage.clear()
        assert not page.get_by_role("alert").count(), link
        page.locator(question).first.wait_for(timeout=20_000)
        marks = page.evaluate("probes.seen.then(() => probes.marks)")
        return marks["figure"] / 1000, marks["answer"] / 1000, sent


def rows(bench):
    for file in filter(Path.is_file, Path(bench.host.folders["/site/"]).glob("v/**/*")):
        _gzipped(file)
    sizes = []
    # There are many routes, and the line rather than the machine sets the pace, so each goes once.
    for link, question in QUESTIONS.items():
        shown, answered, sent = _first_visit(bench, link, question)
        sizes.append(sent / 1e6)
        yield timed_row(f"question at 10 Mbit/s: `{link}`", shown, "Python", answered, SHARE)
    fetched = f"{min(sizes):.2f} to {max(sizes):.2f} MB, by route"
    work = "fetched before Python's first answer, gzipped"
    yield row(work, fetched, target=f"{MEGABYTES} MB", met=max(sizes) <= MEGABYTES)
