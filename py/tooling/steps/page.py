"""Fill in web/index.html, for the site and for the one file alike."""

import html
import json
from collections.abc import Mapping
from string import Template

from equipoise import words
from tooling.tools import ROOT


def fill(settings: Mapping[str, object], *, policy: str, icon: str, head: str, body: str) -> bytes:
    english = words.catalogue(words.DEFAULT_LANGUAGE)
    too_old = {code: words.catalogue(code)["engine.cause.old"] for code in words.languages()}
    page = Template((ROOT / "web/index.html").read_text(encoding="utf-8")).substitute(
        policy=f"{policy}; object-src 'none'; base-uri 'none'; form-action 'none'",
        icon=icon,
        head=head,
        body=body,
        settings=json.dumps(settings).replace("<", "\\u003c"),
        title=html.escape(english["site.title"]),
        description=html.escape(english["site.description"]),
        too_old=html.escape(json.dumps(too_old, ensure_ascii=False)),
        unstarted=html.escape(english["site.unstarted"]),
    )
    return page.encode()
