"""A first visit to each route by a shared link, over a line of 10 Mbit/s."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from bench.measure import row, timed_row

BYTES_A_SECOND = 10_000_000 / 8
ROUND_TRIP_SECONDS = 0.02
SHARE = 0.2
MEGABYTES = 6.2
CELL, FIELD = "[data-square] [data-cell]", "[data-square] input"
TILE, COIN = "[data-tile]", "[data-coin]"
# Each link, with what must be on the screen for its question to be seen and worked on.
ROUTES = {
    "#/": f"{TILE}, {CELL}",
    "#/tiles": TILE,
    "#/complete?rows=7,_,_;_,6,_;_,11,_&total=18": FIELD,
    "#/complete?shape=triangle&size=4&numbers=1..9&total=19": FIELD,
    "#/check?rows=4,9,2;3,5,7;8,1,7": FIELD,
    "#/build?n=13": "main input",
    "#/birthday?date=2014-03-09": "main input",
    "#/atlas?view=all&number=17": "main :is(a, button)",
    "#/coins": "main a",
    "#/coins/ladder": "main a",
    "#/coins/odd?n=11&log=1-4.eq.5-8": COIN,
    "#/coins/odd?n=11&view=strategy": "main input",
    "#/coins/odd?n=11&view=plan&plan=1v2": "main textarea",
    "#/coins/custom?n=8&groups=2": COIN,
    "#/coins/bags?n=7": "main :is([data-coin], [data-bag])",
    "#/weights?largest=31": "main input",
    "#/learn": "main a",
    "#/learn/thirds": "main button",
    "#/code?task=odd-squares": "[data-editor] [role=textbox]",
}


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


def _class_link(bench):
    """A pupil's link to one exercise, as the worksheet page makes it."""
    with bench.visit() as visit:
        page = visit.open("#/worksheet?n=4&seed=7")
        return page.get_by_role("link", name="Solve").first.get_attribute("href")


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
    exercise = _class_link(bench)
    routes = {**ROUTES, exercise: FIELD}
    sizes = []
    # There are many routes, and the line rather than the machine sets the pace, so each goes once.
    for link, question in routes.items():
        shown, answered, sent = _first_visit(bench, link, question)
        sizes.append(sent / 1e6)
        name = "a pupil's exercise" if link == exercise else f"`{link}`"
        yield timed_row(f"question at 10 Mbit/s: {name}", shown, "Python", answered, SHARE)
    fetched = f"{min(sizes):.2f} to {max(sizes):.2f} MB, by route"
    work = "fetched before Python's first answer, gzipped"
    yield row(work, fetched, target=f"{MEGABYTES} MB", met=max(sizes) <= MEGABYTES)
