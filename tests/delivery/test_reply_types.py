"""The page is checked against Python's own replies."""

import json
import subprocess

import pytest

from equipoise.app.learn.fifteen import Fifteen
from tooling import reply_types, tools


def test_renaming_a_field_in_python_fails_the_pages_type_check(tmp_path, monkeypatch):
    fields = Fifteen.__annotations__
    monkeypatch.setitem(fields, "sums", fields["triples"])
    monkeypatch.delitem(fields, "triples")
    (tmp_path / "replies.d.ts").write_text(reply_types.text(), encoding="utf-8")
    project = {
        "extends": str(tools.ROOT / "tsconfig.json"),
        "compilerOptions": {"types": []},
        "include": [],
        "files": ["replies.d.ts", str(tools.ROOT / "web/pages/learn/guides/fifteen.js")],
    }
    (tmp_path / "tsconfig.json").write_text(json.dumps(project), encoding="utf-8")
    command = [tools.node(), tools.NODE_MODULES / "typescript/bin/tsc", "--project", tmp_path]
    checked = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert "Property 'triples' does not exist on type 'Fifteen'" in checked.stdout


@pytest.mark.parametrize("hint", [object, dict[str, object]])
def test_a_reply_of_unknown_shape_is_refused(hint):
    with pytest.raises(tools.SetupError):
        reply_types.Declarations().type_of(hint)
