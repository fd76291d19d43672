"""build.py's refusals, and the package as pip installs it."""

import json
import os
import shutil
import socket
import subprocess
import sys
import urllib.request

import pytest

from tooling import kept, site, tools
from tooling.tools import ROOT


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


@pytest.fixture
def checkout(tmp_path):
    for folder in ("py", "web", "locks", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / "checkout" / folder)
    for file in filter(os.path.isfile, ROOT.glob("[A-Za-z]*")):
        shutil.copy(file, tmp_path / "checkout")
    return tmp_path / "checkout"


def assert_one_sentence(done, words):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert words in line


def test_a_missing_node_is_one_sentence(checkout):
    done = run(sys.executable, checkout / "build.py", env=os.environ | {"PATH": ""})
    assert_one_sentence(done, "Node 20")


def test_a_failed_download_is_one_sentence(checkout, tmp_path):
    offline = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "empty")}
    done = run(sys.executable, checkout / "build.py", env=os.environ | offline)
    assert_one_sentence(done, "Could not download")


def test_it_builds_in_an_odd_folder_among_stray_files(checkout):
    odd = checkout.rename(checkout.with_name("equipoise-main (1) #수학 100%"))
    # A copy, since Node would follow a link back to the usual folder.
    shutil.copytree(ROOT / "node_modules", odd / "node_modules", symlinks=True)
    shutil.copytree(tools.site_wheels()[0].parent, odd / ".cache/wheels")
    site.build()
    shutil.copytree(kept.FOLDER, odd / ".cache/kept")
    for folder in ("web/styles", "web/pages", "web/icons", "py/equipoise/locales/en"):
        for name in (".DS_Store", "._a.css", "._a.json"):
            (odd / folder / name).write_bytes(b"\0\0\0\1Bud1\xff")
    # A module that has changed makes the build start Pyodide.
    (odd / "py/equipoise/core/new.py").write_bytes(f"NAME = {odd.parent.name!r}".encode())
    done = run(sys.executable, odd / "build.py")
    assert (done.returncode, done.stderr) == (0, "")
    assert (odd / "dist/index.html").exists()
    assert [file.name for file in (odd / "dist").rglob(".*")] == [".nojekyll"]


def test_the_style_is_lowered_for_older_browsers():
    style = next(site.build().rglob("style.css")).read_text(encoding="utf-8")
    assert "&" not in style
    assert style.count("-webkit-print-color-adjust") * 2 == style.count("print-color-adjust") > 0


def test_kept_results_are_made_once_and_the_least_used_go(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "FOLDER", tmp_path)
    monkeypatch.setattr(kept, "CAPACITY", 10)
    assert [kept.result(name, (4 * name).upper) for name in (b"a", b"b")] == [b"AAAA", b"BBBB"]
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    assert kept.result(b"a", pytest.fail) == b"AAAA"
    kept.keep(b"c", b"CCCC")
    kept.prune()
    assert [kept.find(name) for name in (b"a", b"b", b"c")] == [b"AAAA", None, b"CCCC"]


def test_a_busy_port_is_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = run(sys.executable, ROOT / "build.py", "serve", "--port", port)
    assert_one_sentence(done, f"Port {port} is busy")


def test_serve_prints_an_address_that_answers():
    command = (sys.executable, ROOT / "build.py", "serve", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for line in server.stdout for word in line.split() if "://" in word)
            with urllib.request.urlopen(address) as response:
                assert b"Content-Security-Policy" in response.read()
        finally:
            server.terminate()


def test_installed_from_a_git_url_it_runs_outside_the_checkout(checkout, tmp_path):
    git = ("git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com")
    for step in (("init",), ("add", "."), ("commit", "-m", "All")):
        run(*git, *step, check=True)
    target = tmp_path / "installed"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--target", target, f"git+{checkout.as_uri()}", check=True)
    assert not (target / "tooling").exists()

    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target)}}
    square = run(target / "bin/equipoise", "square", "3", "--format", "json", **outside)
    assert json.loads(square.stdout) == [[6, 1, 8], [7, 5, 3], [2, 9, 4]]
    coins = run(sys.executable, "-m", "equipoise", "coins", "odd", "12", **outside)
    assert "3 weighings" in coins.stdout
