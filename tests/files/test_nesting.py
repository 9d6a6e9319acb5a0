"""Every format has the same limit on nesting."""

import json

import pytest

from ludotheque import Error
from ludotheque.files import toml_files
from ludotheque.files.disk import File
from ludotheque.files.records import decode
from tests.support.visitor import Visitor, refused

LIMIT = "nested too deeply: the limit is 32 levels"
TOML = {
    "dotted key": lambda levels: "a." * (levels - 1) + "b=1",
    "quoted key": lambda levels: '"a" . ' * (levels - 1) + "b=1",
    "table": lambda levels: "[" + "a." * (levels - 2) + "b]",
    "lists": lambda levels: "a=" + "[" * (levels - 1) + "]" * (levels - 1),
    "inline tables": lambda levels: "a={" * (levels - 1) + "}" * (levels - 1),
}


def read(text):
    return toml_files.read_toml(File("own.toml", text.encode()))[0]


@pytest.mark.parametrize("shape", TOML)
def test_toml_may_nest_32_levels(shape):
    assert read(TOML[shape](32))
    with pytest.raises(Error, match=LIMIT):
        read(TOML[shape](33))


@pytest.mark.parametrize("text", ["a." * 30_000 + "b=1", *(write(10_000) for write in TOML.values())], ids=len)
def test_very_deep_toml_never_reaches_the_parser(text, monkeypatch):
    monkeypatch.delattr(toml_files, "tomllib")
    with pytest.raises(Error, match=LIMIT):
        read(text)


def test_dots_and_brackets_in_text_comments_and_numbers_are_no_nesting():
    text = f'a = "{"[." * 50}"  # {"[." * 50}\nb = [{"[1.5, 2.5], " * 50}]'
    assert read(text) == {"a": "[." * 50, "b": [[1.5, 2.5]] * 50}


@pytest.mark.parametrize("levels", [33, 700, 100_000])
def test_a_record_may_nest_32_levels(levels):
    assert decode(b"[" * 32 + b"]" * 32)
    with pytest.raises(Error, match=LIMIT):
        decode(b"[" * levels + b"]" * levels)


@pytest.mark.parametrize(
    ("path", "field", "more"),
    [
        ("games/rummy/components/check", "components", {}),
        ("games/rummy/components/forms", "components", {}),
        ("games/rummy/components/deck/export", "components", {"format": "csv"}),
        ("games/rummy/components/deck/illustrate", "components", {}),
        ("games/rummy/cards.pdf", "options", {}),
        ("games/jungle/position", "options", {}),
        ("tables", "options", {"game": "rummy", "seats": [{"who": "person"}] * 2}),
    ],
)
def test_a_request_with_700_nested_lists_is_bad_input(server, path, field, more):
    body = json.dumps({**more, field: {"deck": None}}).replace("null", "[" * 700 + "]" * 700)
    answer = Visitor(server.url).http.post(f"/api/{path}", content=body, headers={"content-type": "application/json"})
    assert refused(answer) == (400, "bad_input") and LIMIT in answer.text
