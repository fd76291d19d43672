import pytest

from equipoise import InputError
from equipoise.app import api
from equipoise.core.jobs import finish
from equipoise.core.params import Params


@pytest.mark.parametrize(
    ("text", "value"), [("12", 12), (" +7 ", 7), ("１２", 12), ("1,000", 1000), ("007", 7)]
)
def test_whole_numbers_as_people_type_them(text, value):
    assert Params({"n": text}).whole("n", 0) == value


@pytest.mark.parametrize("text", ["", "1.5", "1,5", "5²", "1_0", "1e3", "0x10", "9" * 5000, "1 2"])
def test_anything_else_is_refused_by_name(text):
    with pytest.raises(InputError, match="“n”"):
        Params({"n": text}).whole("n", 0)


@pytest.mark.parametrize(
    "name", ["", "about", "about.sys", "os.system", "..", "__init__.operation"]
)
def test_only_marked_operations_can_be_asked(name):
    with pytest.raises(InputError, match="no operation"):
        finish(api.handle(api.Request(name, {})))
