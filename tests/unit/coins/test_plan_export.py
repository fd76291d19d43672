import json
import re

import pytest

from equipoise import InputError
from equipoise.app import api
from equipoise.core.jobs import Chunk, finish


def exported(**values):
    events = []
    link = {"kind": "lighter", "n": "4", "format": "json"} | values
    finish(api.handle(api.Request("branching.export", link)), events.append)
    return json.loads(b"".join(event.data for event in events if isinstance(event, Chunk)))["tree"]


@pytest.mark.parametrize("values", [{"plan": "1 v 2; 3 v 4"}, {"tree": ".1v2;e.3v4"}])
def test_a_persons_plan_exports_as_its_tree(values):
    after = exported(**values)["after"]
    assert [after[seen]["coins"] for seen in "<>"] == [[[1, 1]], [[2, 2]]]
    assert {seen: leaf["coins"] for seen, leaf in after["="]["after"].items()} == {
        "<": [[3, 3]],
        ">": [[4, 4]],
    }


def test_an_unfinished_plan_is_refused():
    with pytest.raises(InputError, match="2"):
        exported(plan="1 v 2")


@pytest.mark.parametrize(
    ("operation", "values"),
    [
        ("plan.download", {}),
        *(("branching.export", {"plan": "1 대 2; 3 대 4", "format": f}) for f in ("text", "svg")),
        *(("strategy.download", {"format": f}) for f in ("text", "svg")),
    ],
)
def test_files_are_written_in_korean(operation, values):
    events, link = [], {"kind": "lighter", "n": "4"}
    if operation == "strategy.download":
        link["way"] = finish(api.handle(api.Request("ways.known", link)))["best"]
    finish(api.handle(api.Request(operation, link | values, language="ko")), events.append)
    text = b"".join(event.data for event in events if isinstance(event, Chunk)).decode()
    assert "왼쪽 접시가 가벼" in text
    assert not re.findall(
        r"[a-z]{3,}|\((?:는|가|를|와|로)\)", re.sub(r"<[a-z/][^>]*>|&\w+;", "", text)
    )


@pytest.mark.parametrize(("n", "fits"), [(120, True), (1200, True), (1201, False)])
def test_a_table_that_fits_is_given_whole_for_printing(n, fits):
    def table(**values):
        link = {"kind": "odd", "n": str(n), **values}
        return finish(api.handle(api.Request("plan.fixed", link)))["table"]

    assert table()["fits"] == fits
    if fits:
        assert len({tuple(row["outcomes"]) for row in table(page="all")["rows"]}) == 2 * n
