"""The command `puzzles`."""

import json

import pytest

from ludotheque.kit.puzzles import puzzles_of, puzzles_part
from tests.support.commands import complaint, run
from tests.support.pdfs import pages_of


def test_the_whole_set_is_listed():
    listed = json.loads(run("puzzles", "jungle", "--json"))["puzzles"]
    assert [(it["id"], tuple(it["solution"])) for it in listed] == [
        (it.id, it.solution) for it in puzzles_of("jungle").values()
    ]
    assert listed[0].keys() == {"id", "level", "options", "position", "goal", "solution", "theme"}


def test_a_level_is_printed(tmp_path):
    answer = json.loads(run("puzzles", "ark", "--level", 2, "--count", 3, "--print", tmp_path / "a.pdf", "--json"))
    assert [puzzle["level"] for puzzle in answer["puzzles"]] == [2] * 3
    assert len(pages_of((tmp_path / "a.pdf").read_bytes())) == 2


def test_a_set_is_made_again(tmp_path):
    run("puzzles", "babylon", "--make", tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_text() == puzzles_part("babylon").file.read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rummy"], "has no puzzles"),
        (["ark", "--level", "0"], "there is no level 0"),
        (["ark", "--print", "deck.csv"], "deck.csv"),
        (["ark", "--make", "deck.csv"], "must end in .jsonl"),
        (["ark", "--make", "nowhere/set.jsonl"], "cannot be written"),
        (["ark", "--make", "set.jsonl", "--level", "1"], "the whole set"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(tmp_path, arguments, cause):
    assert cause in complaint("puzzles", *arguments, cwd=tmp_path)
    assert not list(tmp_path.iterdir())
