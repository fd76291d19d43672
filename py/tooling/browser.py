"""Find browsers for the tests, installing a Chromium if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tooling import tools

SETTING = "EQUIPOISE_BROWSER"
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Each engine's programs by their possible names, and the Debian packages that hold them.
_OTHERS: dict[str, tuple[list[tuple[str, ...]], str]] = {
    "firefox": ([("firefox-esr", "firefox")], "firefox-esr"),
    "webkit": ([("WebKitWebDriver",), ("Xvfb",)], "webkit2gtk-driver xvfb"),
}
_PLAYWRIGHT_PATH = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as p: print(p.chromium.executable_path)"
)


def find() -> str:
    if chosen := os.environ.get(SETTING):
        if not (found := shutil.which(chosen)):
            raise tools.SetupError(f"{SETTING} names {chosen}, which is not a program.")
        return found
    if found := _on_path() or _from_playwright() or _from_debian():
        return found
    raise tools.SetupError(
        f"The tests need Chromium: run `sudo apt-get install chromium`, or set {SETTING} to one."
    )


def find_other(engine: str) -> list[str]:
    """The programs that it takes to drive Firefox or WebKit."""
    programs, packages = _OTHERS[engine]
    found = [path for names in programs if (path := _on_path(names))]
    if len(found) < len(programs):
        raise tools.SetupError(
            f"The {engine} tests need a browser: run `sudo apt-get install {packages}`."
        )
    return found


def _on_path(names: tuple[str, ...] = _NAMES) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _from_playwright() -> str | None:
    python = tools.dev_python()
    path = tools.run(python, "-c", _PLAYWRIGHT_PATH, failure="Playwright does not start").strip()
    if not Path(path).exists():
        print("Fetching Playwright's Chromium…", flush=True)
        install = (str(python), "-m", "playwright", "install", "--no-shell", "chromium")
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(install, capture_output=True, timeout=600)
    return path if Path(path).exists() else None


def _from_debian() -> str | None:
    if sys.platform != "linux" or not shutil.which("apt-get") or os.geteuid() != 0:
        return None
    print("Installing Debian's Chromium…", flush=True)
    failure = "Could not install Debian's chromium"
    tools.run("apt-get", "update", failure=failure)
    tools.run("apt-get", "install", "-y", "--no-install-recommends", "chromium", failure=failure)
    return _on_path()
