"""Each game's public types say what its views and moves really hold, and an editor can read them."""

import ast
import inspect
import pickle
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import get_type_hints

import jedi
import pytest

import ludotheque
from ludotheque.kit.registry import folder_path

SOURCE = Path(ludotheque.__file__).parent
BUILT_IN = [game for game in ludotheque.game_ids() if SOURCE in folder_path(game).parents]


def types_of(game_id):
    return import_module(f"ludotheque.games.{game_id}.types")


def first_view(game_id):
    state = ludotheque.load(game_id).start(1)
    return state.view(state.to_move[0])


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_a_view_type_has_every_field_with_its_type_and_a_docstring(game_id):
    view, kind = first_view(game_id), getattr(types_of(game_id), f"{game_id.title()}View")
    assert inspect.get_annotations(kind) == get_type_hints(type(view.seen))
    body = ast.parse(inspect.getsource(kind)).body[0].body
    documented = [
        one.target.id for one, after in pairwise(body) if isinstance(one, ast.AnnAssign) and isinstance(after, ast.Expr)
    ]
    assert set(documented) == set(view.seen._fields)
    assert [other for other in BUILT_IN if isinstance(first_view(other), kind)] == [game_id]
    assert not isinstance(view.seen, kind)


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_moves_are_of_the_public_type_whose_docstring_names_each_field(game_id):
    move, kind = first_view(game_id).moves()[0], getattr(types_of(game_id), "Move", str)
    assert type(move) is kind
    assert [field for field in getattr(kind, "_fields", ()) if f"`{field}`" not in kind.__doc__] == []


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_a_move_is_found_by_its_notation_and_moves_are_still_a_tuple(game_id):
    state = ludotheque.load(game_id).start(1)
    seat = state.to_move[0]
    for moves in (state.moves(seat), state.view(seat).moves()):
        last, plain = moves[-1], tuple(moves)
        assert str(last) in moves and last in moves and "dance" not in moves and None not in moves
        assert moves.index(str(last)) == moves.index(last) == len(moves) - 1 and moves.count(str(last)) == 1
        assert moves == plain == pickle.loads(pickle.dumps(moves)) and hash(moves) == hash(plain)


def test_cards_are_looked_up_by_id():
    view = first_view("rummy")
    assert [types_of("rummy").cards_of(view.game)[card].id for card in view.hand] == list(view.hand)
    for game_id in ("ark", "battle", "savanna"):
        assert types_of(game_id).cards_of(ludotheque.load(game_id))["lion"].group == "mammal"
    assert types_of("drakonia").cards_of(ludotheque.load("drakonia"))["w1"].klass == "warrior"
    for game_id in ("rummy", "drakonia"):
        for wrong in (ludotheque.load("delta"), view):
            with pytest.raises(ludotheque.Error, match="cards_of needs"):
                types_of(game_id).cards_of(wrong)


def test_an_editor_completes_a_views_fields(tmp_path, monkeypatch):
    monkeypatch.setattr(jedi.settings, "cache_directory", str(tmp_path))
    code = "from ludotheque.games.jungle.types import JungleView\ndef choose(view: JungleView):\n    view.bo"
    script = jedi.Script(code, project=jedi.Project(SOURCE.parent), environment=jedi.InterpreterEnvironment())
    assert [completion.name for completion in script.complete()] == ["board"]
