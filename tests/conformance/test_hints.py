"""A hint and its reason, and the coach's opinion of a decision, come from one seat's view and can be told."""

import os
import random
import subprocess
import sys
from functools import reduce

import pytest

from ludotheque.core.sentences import LANGUAGES
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint, hints_of
from ludotheque.kit.moments import decisions
from ludotheque.kit.registry import presenter_type, rules_of
from tests.conformance.test_texts import picture_exists
from tests.support.games import GAMES, OURS, random_game
from tests.support.twins import TWINS, twin

WITH_CHOICES = [game_id for game_id in GAMES if presenter_type(game_id).choices]
WITH_SECRETS = [game_id for game_id in WITH_CHOICES if game_id in TWINS]
JUDGED = [game_id for game_id in GAMES if (hints := hints_of(game_id)) and hints.judge]
LONGEST = 110
"""Letters in a sentence: more would not fit a phone's banner in large type."""


def check_sentence(text):
    assert [words for words in map(text.render, LANGUAGES) if not 0 < len(words) <= LONGEST] == []
    assert 1 <= len(text.pictures) <= 4 and all(map(picture_exists, text.pictures)), text.pictures


def after(state, seat, moves):
    return reduce(lambda state, move: state.play(move, seat), moves, state)


def played(game_id, preset=None):
    return random_game(game_id, rules_of(game_id).default_players, 1, preset)


def some_turns(game_id, count, preset=None):
    """Mostly choices, with a forced move if the game has one."""
    turns = [(state, state.to_move[-1]) for state in played(game_id, preset)[:-1]]
    random.Random(0).shuffle(turns)
    forced = [(state, seat) for state, seat in turns if len(state.moves(seat)) == 1]
    return [(state, seat) for state, seat in turns if len(state.moves(seat)) > 1][:count] + forced[:1]


def test_every_built_in_game_with_choices_gives_reasons():
    assert [game_id for game_id in WITH_CHOICES if game_id in OURS and not hints_of(game_id)] == []


def test_a_game_without_reasons_still_gives_a_hint(monkeypatch):
    monkeypatch.setattr("ludotheque.kit.hints.hints_of", lambda game_id: None)
    state = played("delta")[0]
    moves, reason = hint(state.view(0), Budget(work=2))
    assert reason is None and 0 not in after(state, 0, moves).to_move


@pytest.mark.parametrize(
    ("game_id", "preset"),
    [(game_id, preset) for game_id in WITH_CHOICES for preset in (None, *rules_of(game_id).presets)],
)
def test_a_hint_is_legal_and_its_reason_can_be_told(game_id, preset):
    budget = Budget() if rules_of(game_id).secrets else Budget(work=3)
    for state, seat in some_turns(game_id, 2 if preset else 4, preset):
        moves, reason = hint(state.view(seat), budget, fallback=True)
        assert moves and after(state, seat, moves)
        if hints_of(game_id):
            check_sentence(reason)
        else:
            assert reason is None


@pytest.mark.parametrize("game_id", WITH_SECRETS)
def test_secrets_and_the_clock_change_neither_a_hint_nor_its_reason(game_id, monkeypatch):
    rng = random.Random(0)
    pairs = [(state, twin(state, seat, rng), seat) for state, seat in some_turns(game_id, 30)]
    pairs = [(state, other, seat) for state, other, seat in pairs if state != other][:3]
    assert len(pairs) == 3
    hints = [hint(state.view(seat), Budget()) for state, _, seat in pairs]
    hours = iter(range(0, 10**12, 3600))
    with monkeypatch.context() as patch:
        patch.setattr("time.perf_counter", lambda: next(hours))
        assert [hint(other.view(seat), Budget()) for _, other, seat in pairs] == hints


def some_hints():
    turns = [turn for game_id in WITH_SECRETS for turn in some_turns(game_id, 3)]
    return ascii([hint(state.view(seat), Budget(work=5)) for state, seat in turns])


def test_every_worker_process_gives_the_same_hint():
    """Each process has its own order for a set of strings."""
    script = "from tests.conformance.test_hints import some_hints; print(some_hints())"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "1"}, text=True
    )
    assert printed.strip() == some_hints()


@pytest.mark.parametrize("game_id", JUDGED)
def test_random_play_makes_mistakes_that_can_be_told(game_id):
    states, judge, found = played(game_id)[:300], hints_of(game_id).judge, 0
    moves = states[-1].record()["moves"]
    for seat in range(states[0].game.players):
        for ply, view, made in decisions(states[0], moves, seat)[:12]:
            if mistake := judge(view, made):
                found += 1
                assert mistake.loss > 0 and list(map(str, mistake.better)) != list(map(str, made))
                assert mistake.better and after(states[ply], seat, mistake.better)
                assert judge(view, made) == mistake
                check_sentence(mistake.why_worse)
                check_sentence(mistake.why_better)
    assert found


@pytest.mark.parametrize("game_id", JUDGED)
def test_following_a_hint_is_no_mistake(game_id):
    for state, seat in some_turns(game_id, 3)[:3]:
        view = state.view(seat)
        moves = [state.game.rules.parse(move) for move in hint(view, Budget()).moves]
        assert hints_of(game_id).judge(view, moves) is None
