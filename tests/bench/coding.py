"""Running a person's program: the first and second Run, and Stop."""

from statistics import median

from bench.measure import duration, row
from browser.programs import SOLUTION

_TIMED = """(name) => new Promise((done) => {
  const started = performance.now();
  [...document.querySelectorAll("button")].find((each) => each.innerText.trim() === name).click();
  const look = () => document.querySelector("[data-verdict]")
    ? done((performance.now() - started) / 1000) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


def _write(page, source):
    page.locator("[data-editor] [role=textbox]").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)


def _visit(bench):
    with bench.visit() as visit:
        page = visit.open("#/code?task=odd-squares")
        visit.wait_for_python()
        _write(page, SOLUTION)
        runs = [page.evaluate(_TIMED, "Run") for _ in range(2)]
        assert page.locator("[data-verdict=pass]").count()
        _write(page, "print('begun')\nwhile True: pass")
        page.get_by_role("button", name="Run", exact=True).click()
        page.locator(".code-text").wait_for()
        return *runs, page.evaluate(_TIMED, "Stop")


def rows(bench):
    first, second, stop = map(median, zip(*(_visit(bench) for _ in range(bench.runs)), strict=True))
    beside = f"the first Run: {duration(first)}"
    yield row(
        "second Run, odd orders to 51", duration(second), beside, second / first, "1 s", second < 1
    )
    yield row("Stop in an endless loop", duration(stop), "", None, "200 ms", stop < 0.2)
