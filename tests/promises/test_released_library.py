"""The imports, arguments, attributes, view fields and events of release 0.1's manual keep working."""

import hashlib
import inspect
import pkgutil
import random
import re
from contextlib import nullcontext

import pytest
from ludotheque.games.lessons import lesson_of

import ludotheque
from ludotheque import components
from ludotheque.lab.encoding import encoding_of
from tests.support.release import assert_kept, shape, stored

NAMES = {
    "ludotheque": "game_ids load bot replay Error IllegalMove MalformedMove Event Outcome Game State View",
    "ludotheque:Error": "render",
    "ludotheque:Event": "seen_by",
    "ludotheque:Game": "id players options components rules start position",
    "ludotheque:State": "to_move moves play view events outcome record position game",
    "ludotheque:View": "game seat to_move outcome moves sample seen",
    "ludotheque.components": "export check Report",
    "ludotheque.components:Report": "render",
    "ludotheque.games.lessons": "Chapter Step lesson_of",
    "ludotheque.kit": "Rules Presenter Catalog Player Chance Number Flag Choice",
    "ludotheque.kit:Catalog": "__call__ name sentences",
    "ludotheque.kit:Chance": "seed uses redrawn below shuffled",
    "ludotheque.kit:Number": "check describe default_for to_json",
    "ludotheque.kit:Presenter": "choices open_hands aids table_options pages scene draw narrate reference private why",
    "ludotheque.kit:Rules": "shelf default_players options presets secrets state_type setup all_moves outcome to_move "
    "moves apply observe sample refusal idle_refusal unfinished parse read write",
    "ludotheque.lab.encoding": "encoding_of",
    "ludotheque.lab.openspiel": "load",
    "ludotheque.lab.pettingzoo": "env",
}
MADE_BY_THE_LIBRARY = {"Game", "State", "View", "Report"}
VIEW_FIELDS = {
    "babylon": "stacks turn",
    "jungle": "board turn history",
    "delta": "stones planks pawns reserves round oya programmes slot actor second_half",
    "drakonia": "road reserves scores hand backs pile_sizes discards shuffles unseen turn round step play owed changed",
    "battle": "pile_sizes face_up battles gone reveals idle stalled",
    "rummy": "hand hand_sizes known stock_size discards unseen melds draft turn turns drawn taken may_meld sheet",
    "ark": "grid swaps conflicts",
    "savanna": "master step card answers question suggestions kept found",
}
INNER_FIELDS = (
    "height top tiles fighters pot fresh face_up face_down klass space wounded hidden_by shuffle card actor chosen "
    "cards held kind owner points reason winner hands"
)
PLAYED = {
    "babylon": [({}, 0)],
    "jungle": [({}, 6)],
    "delta": [({"rounds": 12, "players": 6}, 27), ({"rounds": 12, "falls": "moves"}, 7)],
    "drakonia": [({"rounds": 40}, 0)],
    "battle": [({"players": 4}, 8), ({"players": 4}, 55)],
    "rummy": [({"deals": 2}, 9), ({"deals": 1, "players": 4}, 1)],
    "ark": [({"swaps": 5}, 0)],
    "savanna": [({"preset": "short", "players": 3}, 8)],
}
"""The options and seeds of random games that, together, cause every documented event."""


def parameters(name, found):
    """Each way to pass an argument. One that is required today and was not then is a loss too."""
    if not callable(found) or name in MADE_BY_THE_LIBRARY:
        return {}
    listed = list(inspect.signature(found).parameters.values())
    ways = {"required": sum(it.default is it.empty and not it.kind.name.startswith("VAR") for it in listed)}
    for place, parameter in enumerate(listed):
        kind, default = parameter.kind.name, parameter.default
        if kind.startswith("VAR"):
            ways[kind] = True
        elif kind == "POSITIONAL_ONLY":
            ways[f"argument {place}"] = True
        else:
            ways[f"{parameter.name}="] = {"place": place} if kind == "POSITIONAL_OR_KEYWORD" else {}
            if isinstance(default, str | int | None):
                ways[f"{parameter.name}="]["default"] = default
    return ways


def plain(value):
    """A view's field as JSON, with the documented fields of the objects in it."""
    if fields := [name for name in INNER_FIELDS.split() if hasattr(value, name)]:
        return {name: plain(getattr(value, name)) for name in fields}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(plain, value), key=repr)
    return dict(value) if hasattr(value, "keys") else value


def random_game(game_id, options, seed):
    states, rng = [ludotheque.load(game_id, **options).start(seed=seed)], random.Random(seed)
    while (state := states[-1]).outcome is None:
        moves = sorted(state.moves(state.to_move[0]), key=str)
        states.append(state.play(moves[int(rng.random() * len(moves))], state.to_move[0]))
    return states


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def test_every_name_takes_the_same_arguments():
    found = {
        f"{owner} {name}": parameters(name, getattr(pkgutil.resolve_name(owner), name))
        for owner, names in NAMES.items()
        for name in names.split()
    }
    assert_kept("library/arguments", found)
    assert issubclass(ludotheque.MalformedMove, ludotheque.IllegalMove)
    assert issubclass(ludotheque.IllegalMove, ludotheque.Error)


@pytest.mark.parametrize("game_id", VIEW_FIELDS)
def test_views_events_and_outcomes_hold_the_same(game_id):
    found = {"events": {}, "games": []}
    for options, seed in PLAYED[game_id]:
        states = random_game(game_id, options, seed)
        for event in (event for state in states for event in state.events):
            told = {name: plain(getattr(event, name)) for name in ("data", "secret", "audience", "reveals")}
            found["events"].setdefault(event.kind, told)
        views = [state.view(seat) for state in states[:: len(states) // 20 + 1] for seat in (None, 0)]
        fields = ["seat", "to_move", *VIEW_FIELDS[game_id].split()]
        outcome = {name: getattr(states[-1].outcome, name) for name in ("winners", "scores", "reason", "truncated")}
        seen = [{name: plain(getattr(view, name)) for name in fields} for view in views]
        found["games"].append({"views": seen, "outcome": outcome, "record": states[-1].record()})
    assert_kept(f"library/{game_id}", found)


def test_the_names_of_single_games():
    river, savanna = ludotheque.load("delta").rules.river, ludotheque.load("savanna").position("lion").view(None)
    found = {
        "river": {name: len(getattr(river, name)) for name in ("points", "ends", "crossing", "shortest")},
        "places": ludotheque.load("drakonia").rules.names,
        "possible": list(savanna.game.rules.possible(savanna.seen)),
        "conflicts": ludotheque.load("ark").start(seed=1).conflicts,
        "positions": [ludotheque.load(game).start(1).position() for game in ("babylon", "jungle", "delta", "drakonia")],
        "shelves": [ludotheque.load(game).rules.shelf for game in VIEW_FIELDS],
        "lessons": [bool(lesson_of(game)) for game in VIEW_FIELDS],
    }
    assert_kept("library/single-games", found)
    assert [game for game in ludotheque.game_ids() if game in VIEW_FIELDS] == list(VIEW_FIELDS)
    assert all(shown._repr_svg_().startswith("<svg") and str(shown) for shown in (savanna, savanna.game.start()))


def test_a_trained_agent_finds_the_same_actions_and_arrays():
    found = {}
    for game_id in VIEW_FIELDS:
        state = ludotheque.load(game_id).start(seed=1)
        encoding, view = encoding_of(state.game), state.view(state.to_move[0])
        array, mask = encoding.encode(view), encoding.mask(view.moves())
        found[game_id] = {
            "planes": [[plane.name, plane.shape, len(plane.axes)] for plane in encoding.planes],
            "split": list(encoding.split(array)),
            "moves": digest([(str(move), encoding.actions[move]) for move in encoding.moves]),
            "arrays": [str(array.dtype), digest(array.tolist()), digest(mask.tolist())],
        }
        assert all(plane.name in encoding.layout() for plane in encoding.planes)
    assert_kept("library/encodings", found)


def test_components_are_exported_and_reported_on(tmp_path):
    found = set()
    for name, file in {"deck": "a.csv", "encounters": "b.xlsx", "board": "c.toml", "components": "d.toml"}.items():
        contents = components.export(name, tmp_path / file)
        report = components.check(**{name: tmp_path / file})
        assert report.components[name] == contents and str(report) != report.render("fr")
        found |= shape({"components": report.components, "games": report.games}, name)
    assert_kept("library/components", found)


@pytest.mark.parametrize("page", stored("examples.json"))
def test_the_examples_of_the_manual_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page == "animals":
        components.export("deck", "my-deck.xlsx")
        components.export("encounters", "my-table.csv")
    names = {"ludotheque": ludotheque}
    for example in stored("examples.json")[page]:
        refusal = re.search(r"# IllegalMove: (.*)", example)
        with pytest.raises(ludotheque.IllegalMove, match=refusal[1]) if refusal else nullcontext():
            exec(example, names)
