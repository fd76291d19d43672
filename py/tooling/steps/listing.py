"""How the site shows outside itself: as an installed app, and as the preview of a link."""

import html
import json
import shutil
from pathlib import Path

from equipoise import words
from tooling import tools

ICON = tools.ROOT / "web/icon.svg"
PREVIEW = tools.ROOT / "docs/screenshot.png"
PAPER = "#FAF6EE"


def write(site: Path, public_url: str) -> str:
    """Write the manifest and the pictures, at addresses that outlast a version. Gives the tags."""
    (site / "icons").mkdir()
    for icon in tools.files_under(tools.ROOT / "web/icons"):
        shutil.copy(icon, site / "icons")
    shutil.copy(PREVIEW, site / "preview.png")
    english = words.catalogue(words.DEFAULT_LANGUAGE)
    # With no "id", the app is named by its address, so that copies can share an origin.
    manifest = {
        "name": english["site.name"],
        "description": english["site.description"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "categories": ["education", "games"],
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [_icon("192", 192), _icon("512", 512), _icon("maskable", 512, "maskable")],
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest))
    # No og:url: a preview would lead there, and lose everything after the link's "#".
    preview = {
        "type": "website",
        "title": english["site.title"],
        "description": english["site.description"],
        "image": f"{public_url}preview.png",
    }
    return (
        '<link rel="manifest" href="manifest.webmanifest">'
        '<link rel="apple-touch-icon" href="icons/apple.png">'
        '<meta name="twitter:card" content="summary_large_image">'
    ) + "".join(
        f'<meta property="og:{name}" content="{html.escape(value)}">'
        for name, value in preview.items()
    )


def _icon(name: str, pixels: int, purpose: str = "any") -> dict[str, str]:
    sizes = f"{pixels}x{pixels}"
    return {"src": f"icons/{name}.png", "sizes": sizes, "type": "image/png", "purpose": purpose}
