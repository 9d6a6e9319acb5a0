"""No sentence, label or picture is missing, in either language."""

import re
from pathlib import Path

import pytest

import ludotheque
from ludotheque.core.options import Choice, Component, PerSeat
from ludotheque.core.sentences import Catalog
from ludotheque.kit.registry import folder_path, presenter_of, presenter_type, rules_of
from tests.support.games import GAMES, OURS, PRESETS, random_game

SOURCE = Path(ludotheque.__file__).parent
PACKAGES = [".".join(path.relative_to(SOURCE.parent).parts[:-2]) for path in sorted(SOURCE.glob("**/texts/en.toml"))]
PACKAGES += [rules_of(game).say.package for game in GAMES if game not in OURS]


def placeholders(sentence):
    return {name.lower() for name in re.findall(r"\{(\w+)\}", sentence)} - {"count"}


def picture_exists(name):
    folder, _, picture = name.partition("/")
    root = SOURCE / "web" / "shell" if folder == "shell" else folder_path(folder) / "board"
    return (root / "pictures" / f"{picture}.svg").is_file()


@pytest.mark.parametrize("package", PACKAGES)
def test_both_languages_have_the_same_sentences(package):
    english, french = (Catalog(package).sentences(language) for language in ("en", "fr"))
    assert english.keys() == french.keys()
    assert {key: placeholders(text) for key, text in english.items()} == {
        key: placeholders(text) for key, text in french.items()
    }


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_has_the_sentences_that_the_shell_needs(game_id):
    rules, presenter, game = rules_of(game_id), presenter_type(game_id), ludotheque.load(game_id)
    needed = {"title", "tagline", "credit", "notation"}
    needed |= {f"preset.{name}" for name in (*rules.presets, "default") if rules.presets}
    needed |= {"contest"} & rules.presets.keys()
    needed |= {f"aid.{name}.{part}" for name in presenter.aids for part in ("label", "help")}
    needed |= {f"page.{name}" for name in presenter.pages}
    for option in rules.options:
        if isinstance(option, Component):
            needed.add("stand_in")
        else:
            words = option.describe(game.rules.settings)["words"] if isinstance(option, Choice | PerSeat) else ()
            needed |= {f"option.{option.name}.{part}" for part in ("label", "help", *words)}
    sentences = rules.say.sentences("en")
    assert needed <= sentences.keys()
    assert any(re.fullmatch(r"rules\.\w+\.text", key) for key in sentences)


@pytest.mark.parametrize(
    ("game_id", "players", "preset"), [*((game, rules_of(game).default_players, None) for game in GAMES), *PRESETS]
)
def test_the_pictures_of_events_and_refusals_exist(game_id, players, preset):
    states = random_game(game_id, players, 1, preset)[:400]
    presenter, space = presenter_of(states[0].game), list(states[0].game.rules.all_moves())
    texts = [presenter.narrate(event) for state in states for event in state.events]
    for state in states[:-1:20]:
        for move in set(space) - set(state.moves(state.to_move[0])):
            with pytest.raises(ludotheque.IllegalMove) as refusal:
                state.play(move, state.to_move[0])
            texts.append(refusal.value.text)
    pictures = {picture for text in texts if text for picture in text.pictures} | {f"{game_id}/cover"}
    assert [picture for picture in sorted(pictures) if not picture_exists(picture)] == []
