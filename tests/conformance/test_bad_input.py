"""No component, position or record, however it is damaged, raises anything but a `ludotheque.Error`.

Each test spoils a sound sample in seeded ways. What is accepted must then play, and survive as a record.
"""

import copy
import io
import json
import random
import re
import zipfile

import pytest

import ludotheque
from ludotheque.files.disk import File
from ludotheque.files.records import decode, encode
from ludotheque.kit.components import component_sets
from ludotheque.kit.registry import presenter_of
from tests.support.decks import FIXTURES, cards, picture
from tests.support.games import OURS, random_game

PARTS = {name: (box, part) for box in component_sets() for name, part in box.parts.items()}
SMALL = {"deck": cards(5, locust={"picture": picture(size=(8, 8))})}
WORDS = [*"\0\n\r\t\"',;=.[]{}#/-_ 0179eéÿ\\", "", "nan", "inf", "1e999", "-1", "9" * 30, "9" * 5000, "²", "٣", "true"]
WORDS += ["\u2028", "\u202e", "\ufeff", "𝟙", "ß", "İ", "<", "&", "[[", '"""', "1979-05-27", "data:", "x" * 300]  # noqa: RUF001
VALUES = [None, True, 0, -1, 1, 2.5, 1e-320, float("nan"), float("inf"), 10**400, "\ud800", [], [[]], {}, {"": {}}]
POSITIONS = {
    "battle": "lion hare / zebra okapi",
    "delta": "stones 12 13; planks 12-13:white3; pawns 12-13 black; round 4; reserves white1,black6 -",
    "drakonia": "a1 mage 2 hides a2; a2 thief 2; b1 thief 1 wounded; hand a w1 t3; discard p2; retired b mage; round 5",
    "rummy": "lion hare / zebra; meld 1 power jackal crocodile elephant; discards owl; stock viper; turn 1; turns 3",
    "savanna": "lion zebra okapi",
}


def spoilt_text(text, rng):
    """Words and signs dropped, repeated, swapped for one another, or replaced."""
    tokens = re.findall(r"\w+|\W", text)
    for _ in range(rng.choice((1, 1, 2, 4))):
        place = rng.randrange(len(tokens))
        tokens[place] = rng.choice([rng.choice(WORDS), rng.choice(tokens), tokens[place] * 2, ""])
    return "".join(tokens)


def spoilt_file(contents, rng):
    if rng.random() < 0.15:
        place = rng.randrange(len(contents))
        return contents[:place] + rng.randbytes(rng.randrange(3)) + rng.choice([b"", contents[place + 1 :]])
    if not contents.startswith(b"PK"):
        return spoilt_text(contents.decode(), rng).encode()
    repacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(contents)) as source, zipfile.ZipFile(repacked, "w") as target:
        victim = rng.choice([name for name in source.namelist() if re.search("sheet|book|draw|Strings|media", name)])
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, spoilt_text(part.decode("latin-1"), rng) if name == victim else part)
    return repacked.getvalue()


def spoilt_value(value, rng):
    """One value somewhere inside replaced, removed or repeated."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        near = spoilt_text(value, rng) if value and isinstance(value, str) else rng.randrange(-2, 9)
        return rng.choice([near, near, rng.choice(WORDS), copy.deepcopy(rng.choice(VALUES))])
    value, luck = copy.copy(value), rng.random()
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key = rng.choice(keys)
    if luck < 0.08:
        del value[key]
    else:
        value[key] = value[rng.choice(keys)] if luck < 0.16 else spoilt_value(value[key], rng)
    return value


def plays(state, rng):
    for _ in range(6):
        if state.outcome is None:
            seat = state.to_move[0]
            state = state.play(rng.choice(state.moves(seat)), seat)
    assert presenter_of(state.game).draw(state.view(None), "fr")
    assert ludotheque.replay(decode(encode(state.record()).encode())) == state


def hold(opening, count):
    """Some of what `opening(rng)` is given must be refused, in both languages, and the rest must play."""
    refused = 0
    for seed in range(count):
        rng = random.Random(seed)
        try:
            state = opening(rng)
        except ludotheque.Error as error:
            refused += 1
            assert str(error).encode() and error.render("fr") and json.dumps(error.text.to_json(), allow_nan=False)
        else:
            plays(state, rng)
    assert 0 < refused < count


def sample(name):
    option = PARTS[name][1].option
    return option.read(SMALL[name]) if name in SMALL else option.default_for({})


def start(name, contents):
    return ludotheque.load(PARTS[name][0].games[0], **{name: contents}).start(seed=1)


@pytest.mark.parametrize(("name", "kind"), [(name, kind) for name in PARTS for kind in PARTS[name][1].formats])
def test_a_damaged_file(name, kind):
    part = PARTS[name][1]
    whole = part.export(sample(name), kind, "fr")
    if (name, kind) == ("deck", "xlsx"):
        whole = (FIXTURES / "libreoffice-pictures.xlsx").read_bytes()
    count = 40 if kind == "xlsx" else 120
    hold(lambda rng: start(name, part.option.write(part.read(File("file", spoilt_file(whole, rng))))), count)


@pytest.mark.parametrize("name", PARTS)
def test_damaged_contents(name):
    whole = PARTS[name][1].option.write(sample(name))
    hold(lambda rng: start(name, spoilt_value(whole, rng)), 120)


@pytest.mark.parametrize("game_id", OURS)
def test_a_damaged_position(game_id):
    game = ludotheque.load(game_id)
    whole = POSITIONS.get(game_id) or game.start(seed=1).position()
    game.position(whole)
    hold(lambda rng: game.position(spoilt_text(whole, rng)), 120)


@pytest.mark.parametrize("game_id", OURS)
def test_a_damaged_record(game_id):
    whole = random_game(game_id, ludotheque.load(game_id).players, 1)[:8][-1].record()
    text = encode(whole).encode()
    hold(lambda rng: ludotheque.replay(spoilt_value(whole, rng)), 80)
    hold(lambda rng: ludotheque.replay(decode(spoilt_file(text, rng))), 60)
