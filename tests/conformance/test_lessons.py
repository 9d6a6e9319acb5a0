"""Every lesson replays on the plain rules, with all its sentences and pictures. A wrong script is named."""

import json
import os
import subprocess
import sys

import pytest

import ludotheque
from ludotheque.core.sentences import LANGUAGES, Catalog
from ludotheque.kit.lessons import Chapter, Step, lesson_of, play_chapter
from tests.conformance.test_texts import picture_exists
from tests.support.games import OURS

LONGEST_SENTENCE = 110
"""Three lines on a phone."""
READ = Step("read", "shell/eyes")


@pytest.mark.parametrize("game_id", OURS)
def test_a_lesson_is_made_of_real_games_that_the_learner_plays_and_wins(game_id):
    lesson, usual = lesson_of(game_id), ludotheque.load(game_id)
    for chapter, step, _, start, played in lesson:
        state = ludotheque.replay(start.state.record())
        assert state.game.components == usual.components
        if step.forbidden:
            with pytest.raises(ludotheque.IllegalMove):
                state.play(*step.moves, chapter.seat)
        elif step.moves:
            record = played[-1].state.record()
            assert ludotheque.replay(record) == played[-1].state
            seats = [seat == chapter.seat for seat, _ in record["moves"][start.ply :]]
            assert seats == [True] * len(step.moves) + [False] * len(step.replies)
        assert step.points or not step.moves
    assert 10 <= len(lesson) <= 15 and sum(bool(taught.step.moves) for taught in lesson) >= 4
    assert lesson[-1].start.state.outcome.winners == (lesson[-1].chapter.seat,)


@pytest.mark.parametrize("game_id", OURS)
def test_a_lesson_has_each_sentence_and_picture(game_id):
    texts = [taught.text for taught in lesson_of(game_id)]
    for language in LANGUAGES:
        assert [text.key for text in texts] == list(texts[0].catalog.sentences(language))
        assert [text.key for text in texts if not 0 < len(text.render(language)) <= LONGEST_SENTENCE] == []
    assert [text.key for text in texts if text.render("en") == text.render("fr")] == []
    assert [text.key for text in texts if not 1 <= len(text.pictures) <= 3] == []
    assert [name for text in texts for name in text.pictures if not picture_exists(name)] == []


def start_of(game_id, sentence):
    return next(taught.start.state for taught in lesson_of(game_id) if taught.step.sentence == sentence)


def test_the_numbers_that_sentences_give_are_true():
    hasty = start_of("drakonia", "count")
    for move in ("play p4", "with a1", "advance a1", "confirm"):
        hasty = hasty.play(move)
    assert (hasty.outcome.scores, start_of("drakonia", "won").outcome.scores) == ((15, 20), (19, 17))
    hunts = [start_of("savanna", sentence) for sentence in ("desert", "stars", "name")]
    assert [len(state.game.rules.possible(state.view(1).seen)) for state in hunts] == [5, 3, 1]
    assert len(start_of("rummy", "again").view(0).hand) == start_of("battle", "end").view(0).pile_sizes[1] == 3
    with pytest.raises(ludotheque.IllegalMove, match="rat"):
        start_of("jungle", "blocked").play("b7b3")


@pytest.mark.parametrize(
    ("chapter", "fault"),
    [
        (Chapter([]), "does not end with a step that is only read"),
        (Chapter([Step("put", "", ["1-2"])]), "does not end with a step that is only read"),
        (Chapter([READ], position="zz"), "at the start of a chapter: The position must"),
        (Chapter([READ], opening=["1-1"]), "at the start of a chapter"),
        (Chapter([Step("put", "", ["1-2", "3-4"]), READ]), "at the step 'put': It is not your turn"),
        (Chapter([Step("put", "", ["1-2"], replies=["3-4", "5-6"]), READ]), "no other seat is awaited to play '5-6'"),
        (Chapter([Step("put", "", ["1-2"], forbidden=True), READ]), "'1-2' is not forbidden"),
        (Chapter([Step("put", "", ["up"], forbidden=True), READ]), "is not a move"),
        (Chapter([Step("watch", "", replies=["1-2"]), READ], seat=1), "only a move that is played has replies"),
        (Chapter([Step("try", "", forbidden=True), READ]), "no move is given"),
    ],
)
def test_a_wrong_script_is_refused_with_its_place(chapter, fault):
    with pytest.raises(ValueError, match=fault):
        list(play_chapter("babylon", chapter, Catalog("nowhere")))


def test_a_game_of_another_package_brings_its_lesson(tmp_path):
    rules = "from ludotheque.games.babylon.rules import Babylon\nclass RULES(Babylon):\n    id = '{}'"
    files = {
        "more-1.dist-info/METADATA": "Name: more\nVersion: 1",
        "more-1.dist-info/entry_points.txt": "[ludotheque.games]\nninth = ninth\ntenth = tenth",
        "tenth/__init__.py": "",
        "tenth/rules.py": rules.format("tenth"),
        "ninth/__init__.py": "",
        "ninth/rules.py": rules.format("ninth"),
        "ninth/presenter.py": "from ludotheque.games.babylon.presenter import BabylonPresenter as PRESENTER",
        "ninth/lesson/__init__.py": "from ludotheque.games.lessons import Chapter, Step\n"
        "CHAPTERS = [Chapter([Step('put', 'shell/point', ['1-2']), Step('end', 'shell/star')])]",
        "ninth/lesson/texts/en.toml": "put = 'Go!'\nend = 'Done.'",
        "ninth/lesson/texts/fr.toml": "put = 'Joue !'\nend = 'Fini.'",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    script = """
import json
from ludotheque.web.lessons.steps import outline, play, step_of, taught_games
print(json.dumps([taught_games(), outline("ninth")[0], play(step_of("ninth", 1), ["1-2"])["frames"][0]["scene"]]))
"""
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True)
    games, step, scene = json.loads(run.stdout)
    assert set(games) == {*OURS, "ninth"}
    assert step["sentence"] == {"en": "Go!", "fr": "Joue\u00a0!"}
    assert scene["stacks"][:2] == ["", "aa"]
