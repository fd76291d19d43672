"""Programs for the code page, shared by the tests of every engine."""

from equipoise.app.code.tasks import TASKS

SOLUTION = TASKS["odd-squares"].assignment()["solution"]
ALL_REFUSED = "null local database caches fetch request worker script"


def reaching_out(address):
    """It prints its origin, then each way to storage or to `address` that is refused."""
    return f"""import js
from pyodide.code import run_js
print(js.origin, end="")
for name, attempt in dict(
    local=lambda: js.localStorage.length,
    database=lambda: js.indexedDB.open("any"),
    caches=lambda: js.caches.keys(),
    fetch=lambda: js.fetch("{address}"),
    request=lambda: js.XMLHttpRequest.new(),
    worker=lambda: js.Worker.new("data:text/javascript,"),
    script=lambda: run_js("import('{address}')"),
).items():
    try:
        attempt()
    except Exception:
        print("", name, end="")
"""
