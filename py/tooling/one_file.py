"""equipoise.html: the site's own assets as `data:` addresses in one page, which needs no host."""

import base64
import gzip
from collections.abc import Mapping
from pathlib import Path

from tooling import kept, page, tools

NAME = "equipoise.html"
_TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain;charset=utf-8",
}


def make(assets: Path, licences: Path, settings: Mapping[str, object], css: str) -> bytes:
    """`css` is the page's style with its fonts inside."""
    code = (assets / "main.js").read_text(encoding="utf-8")
    in_folders = (file for file in tools.files_under(assets) if file.parent != assets)
    files = [assets / "icon.svg", assets / "worker.js", *in_folders]
    carried = {file.relative_to(assets).as_posix(): _address(file) for file in files}
    carried[licences.name] = _address(licences)
    # A page from a disk has no origin, and Chromium starts its module worker only from `data:`.
    policy = (
        f"default-src data:; script-src '{tools.integrity(code.encode())}' data: "
        f"'wasm-unsafe-eval'; style-src '{tools.integrity(css.encode())}'; img-src blob: data:"
    )
    return page.fill(
        {**settings, "carried": carried},
        policy=policy,
        icon=carried["icon.svg"],
        head=f"<style>{css}</style>",
        body=f'<script type="module">{code}</script>',
    )


def _address(file: Path) -> str:
    content = file.read_bytes()
    kind = _TYPES.get(file.suffix, "application/octet-stream")
    if file.suffix == ".wasm":
        content, kind = _compressed(content), "application/gzip"
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _compressed(content: bytes) -> bytes:
    return kept.result(b"gzip " + content, lambda: gzip.compress(content, mtime=0))
