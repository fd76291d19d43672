"""A first visit, beside Pyodide started the stock way."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.measure import timed_row
from tooling import site, tools
from tooling.steps import runtime

STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage("micropip");
const wheel = new URL("WHEEL", location.href).href;
await pyodide.pyimport("micropip").install.callKwargs(wheel, { deps: false });
postMessage(pyodide.pyimport("equipoise").__version__);
"""
STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.python = "ready";
};
</script>"""


def _write_stock(folder):
    shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
    for file in (*tools.site_wheels(), next(site.DIST.rglob("pyodide-lock.json"))):
        shutil.copy(file, folder)
    build = (sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
    tools.run(*build, failure="Could not build the wheel")
    wheel = next(folder.glob("equipoise-*.whl")).name
    (folder / "worker.js").write_text(STOCK_WORKER.replace("WHEEL", wheel))
    (folder / "index.html").write_text(STOCK_PAGE)


def rows(bench):
    def cold(path, mark):
        with bench.visit(path) as visit:
            visit.open("#/", wait=False)
            visit.wait_for_python()
            return visit.page.evaluate("probes.marks")[mark] / 1000

    with TemporaryDirectory() as folder:
        _write_stock(Path(folder))
        bench.host.folders["/stock/"] = folder
        stock, figure, answer = bench.interleaved(
            lambda: cold("/stock/", "answer"),
            lambda: cold("/site/", "figure"),
            lambda: cold("/site/", "answer"),
        )
    yield timed_row("cold start to the opening figure", figure, "stock Pyodide", stock, 0.1)
    yield timed_row("cold start to Python's first answer", answer, "stock Pyodide", stock, 0.35)
