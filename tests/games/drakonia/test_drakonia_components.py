"""A file in place of the stand-ins."""

import json

import pytest

import ludotheque
from ludotheque import components
from ludotheque.bots.playing import play_out
from ludotheque.kit.registry import presenter_of
from tests.games.drakonia.staging import at, card, heroes, kinds

FILE = """spaces = [0, 2, 5, 9]

[peoples]
"Fées" = { mage = 2, priest = 3 }
nains = { warrior = 3, priest = 1 }

[cards]
warrior = [{ advance = ["warrior", "any"], wound = "any", copies = 3 }]
mage = [{ forward = "any", back = "warrior" }]
thief = []
priest = [{ advance = "any", heal = "mage", copies = 6 }]
"""


@pytest.fixture
def load(tmp_path):
    def load(text=FILE, encoding="utf-8", **options):
        (tmp_path / "box.toml").write_bytes(text.encode(encoding))
        return ludotheque.load("drakonia", components=tmp_path / "box.toml", **options)

    return load


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_game_with_a_users_file_is_played_and_replays_without_it(load, tmp_path, level):
    game = load()
    end = play_out(game.start(seed=1), [ludotheque.bot(level, seed=1)] * 2)
    (tmp_path / "box.toml").unlink()
    assert end.outcome.reason == "arrival" and game.options["peoples"] == ["fées", "nains"]
    assert ludotheque.replay(json.loads(json.dumps(end.record()))) == end
    assert "fées" in presenter_of(game).draw(end.view(0), "en")


def test_the_files_points_and_classes_are_used(load):
    box = load().components["components"]
    state = card(at("a1 priest 2; b1 warrior 2 wounded; hand a p1", components=box), "p1 a1 a1")
    assert (kinds(state), state.outcome.scores) == (["card", "advance"], (9, 2.5))
    state = card(at("a1 priest 1; a2 mage 1 wounded; hand a p1", components=box), "p1 a1 a1 a2")
    assert heroes(state) == {"a1": "priest 2", "a2": "mage 1"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FILE, "utf-8-sig"),
        (FILE, "utf-16"),
        (FILE, "cp1252"),
        (FILE.replace("\n", "\r\n"), "utf-8"),
        (FILE.replace("\n", "\r"), "utf-8"),
        (FILE.replace("é", "e\u0301").replace('"any"', '"Any"'), "utf-8"),
        (FILE.replace("warrior", "Guerrier").replace('"any"', "“Œil”").replace("heal", "soigner"), "utf-8"),
    ],
    ids=["bom", "utf-16", "cp1252", "crlf", "cr", "decomposed", "french"],
)
def test_a_file_reads_the_same_however_it_was_saved(load, text, encoding):
    assert load(text, encoding) == load()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[0, 2, 5, 9]", "[0, 2", "not valid TOML at line 3"),
        ("[0, 2, 5, 9]", "[" * 5000, "nested too deeply"),
        ("[0, 2, 5, 9]", "[0, 1, 2]\n#" + "x" * 70_000, "the limit of 64 KB"),
        ("[0, 2, 5, 9]", "7", "line 1, spaces: “7” cannot be used. Write a list"),
        ("[0, 2, 5, 9]", "[0, 1]", "spaces: .* from 3 to 12, not 2"),
        ("[0, 2, 5, 9]", "[0, 1, 2.5]", r"spaces\[3\]: “2.5” .* whole number from 0 to 99.* “2”"),
        ("[0, 2, 5, 9]", "[0, -1, true]", r"spaces\[2\]: “-1” .* “0”.\n.*spaces\[3\]: “True”"),
        ("spaces =", "space =", "“space” .* nearest valid value is “spaces”"),
        ("thief = []", "", "line 7, cards: “thief” is missing"),
        ("nains =", '"FÉES" =', "line 5, peoples.FÉES: .* Another people"),
        ("nains =", '"hauts elfes" =', "one word .* “hauts-elfes”"),
        ("nains =", "# nains =", "peoples: .* from 2 to 12, not 1"),
        ("{ warrior = 3, priest = 1 }", "{}", "nains: this people has no hero"),
        ("{ warrior = 3, priest = 1 }", "4", "peoples.nains: “4” .* a table"),
        ("warrior = 3", "wizard = 3", "nains.wizard: .* nearest valid value is “warrior”"),
        ("warrior = 3", "warrior = 51", "nains.warrior: “51” .* from 0 to 50.* “50”"),
        ('["warrior", "any"]', '["warrior"]', r"cards.warrior\[1\].advance: .* must be 2, not 1"),
        ('wound = "any"', 'push = "any"', "line 8, .*“push” .* “wound”"),
        ('back = "warrior"', 'back = "elf"', r"cards.mage\[1\].back: “elf” cannot be used"),
        (', heal = "mage"', "", "line 11, .* “heal” is missing"),
        ("copies = 6", "copies = 0", "copies: “0” .* from 1 to 20"),
    ],
    ids=lambda value: value[:20],
)
def test_every_fault_is_named(load, old, new, cause):
    with pytest.raises(ludotheque.Error, match=cause) as fault:
        load(FILE.replace(old, new))
    assert fault.value.text.render("fr")


def test_a_box_needs_a_card_and_a_people_for_each_player(load):
    for peoples in ({}, {"peoples": "a,b,c"}):
        with pytest.raises(ludotheque.Error, match="2 peoples, too few for 3 players"):
            load(players=3, **peoples)
    box = load().components["components"]
    with pytest.raises(ludotheque.Error, match="no card"):
        ludotheque.load("drakonia", components={**box, "cards": {klass: [] for klass in box["cards"]}})


def test_a_missing_file_is_named_and_a_record_names_none(tmp_path):
    with pytest.raises(ludotheque.Error, match="cannot be read"):
        ludotheque.load("drakonia", components=tmp_path / "absent.toml")
    with pytest.raises(ludotheque.Error, match="not the name of a file"):
        ludotheque.replay({**at("").record(), "components": {"components": str(tmp_path)}})


def test_the_largest_box_keeps_the_action_space_small():
    box = ludotheque.load("drakonia").components["components"]
    box["cards"] = {klass: pile[:1] * 50 for klass, pile in box["cards"].items()}
    assert len(list(ludotheque.load("drakonia", players=6, components=box).rules.all_moves())) == 523


def test_an_owners_box_is_exported_as_it_was_read(load, tmp_path):
    game = load()
    components.export("components", tmp_path / "again.toml", tmp_path / "box.toml", language="fr")
    assert ludotheque.load("drakonia", components=tmp_path / "again.toml") == game


def test_the_report_tells_of_cards_and_peoples_that_are_of_no_use(load, tmp_path):
    load(FILE.replace("{ warrior = 3, priest = 1 }", "{ thief = 4 }"))
    report = components.check(components=tmp_path / "box.toml")
    piles = {"warrior": 3, "mage": 1, "thief": 0, "priest": 6}
    assert report.games["drakonia"] == {"players": [2], "piles": piles, "idle": ["warrior"], "stuck": ["nains"]}
    assert "too few for 3 players" in str(report) and "« nains »" in report.render("fr").replace("\u00a0", " ")
