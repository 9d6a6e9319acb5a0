"""What every game owes the library, at every player count and under every preset."""

import copy
import json
import pickle
import random
from itertools import pairwise

import pytest

import ludotheque
from ludotheque.core.sentences import LANGUAGES
from ludotheque.kit.levels import LEVELS
from ludotheque.kit.presenter import who_won
from ludotheque.kit.registry import presenter_of, rules_of
from tests.support.games import GAMES, PRESETS, TABLES, random_game, spread, viewers

SEEDS = (1, 2)


@pytest.fixture(params=TABLES + PRESETS, ids=lambda table: "-".join(map(str, table)))
def games(request):
    """A preset gets one game, to keep the suite short."""
    game_id, players, *preset = request.param
    return [random_game(game_id, players, seed, *preset) for seed in (SEEDS[:1] if preset else SEEDS)]


@pytest.fixture
def states(games):
    return [state for game in games for state in spread(game, 12)]


def speakable(text):
    json.dumps(text.to_json())
    return all(text.render(language).strip() for language in LANGUAGES)


def test_games_end_with_a_sound_outcome(games):
    for *before, last in games:
        players, outcome = last.game.players, last.outcome
        assert all(state.outcome is None and state.to_move for state in before)
        assert last.to_move == () and last.moves() == ()
        assert not any(last.moves(seat) for seat in range(players))
        assert isinstance(outcome.winners, tuple)
        assert list(outcome.winners) == sorted(set(outcome.winners) & set(range(players)))
        assert outcome.scores is None or len(outcome.scores) == players
        assert speakable(presenter_of(last.game).why(outcome)) and speakable(who_won(outcome, players))
        with pytest.raises(ludotheque.IllegalMove, match="over"):
            last.play(before[-1].moves(before[-1].to_move[0])[0], 0)


def test_listed_moves_are_legal_and_in_a_small_action_space(states):
    space = list(states[0].game.rules.all_moves())
    assert len({str(move) for move in space}) == len(space) <= 2000
    for state in states:
        assert state.to_move == tuple(sorted(set(state.to_move)))
        for seat in range(state.game.players):
            moves = state.moves(seat)
            assert isinstance(moves, tuple) and len(set(moves)) == len(moves)
            assert moves or seat not in state.to_move
            assert set(moves) <= set(space)
            for move in random.Random(0).sample(moves, min(len(moves), 40)):
                assert state.play(move, seat) == state.play(str(move), seat)


def test_other_moves_are_refused_with_a_reason(states):
    space, rng = list(states[0].game.rules.all_moves()), random.Random(0)
    for state in states:
        for seat in range(state.game.players):
            for move in rng.sample(space, min(len(space), 60 if seat in state.to_move else 5)):
                if move not in state.moves(seat):
                    with pytest.raises(ludotheque.IllegalMove) as refusal:
                        state.play(move, seat)
                    assert not isinstance(refusal.value, ludotheque.MalformedMove)
                    assert speakable(refusal.value.text) and refusal.value.text.pictures


@pytest.mark.parametrize("nonsense", ["", "nonsense", "9" * 5000, "é\x1b[2J", None, 1.5, ["a"], object()], ids=type)
def test_nonsense_is_malformed(games, nonsense):
    start = games[0][0]
    with pytest.raises(ludotheque.MalformedMove) as refusal:
        start.play(nonsense, start.to_move[0])
    assert speakable(refusal.value.text) and len(str(refusal.value)) < 400


def test_records_replay(games):
    for game in games:
        for state in spread(game, 1):
            record = json.loads(json.dumps(state.record()))
            again = ludotheque.replay(record)
            assert (again, again.events, again.record()) == (state, state.events, record)
            assert hash(again) == hash(state) and again.game == state.game


def test_a_seed_always_deals_the_same(games):
    for seed, (start, *_) in zip(SEEDS, games, strict=False):
        assert start.game.start(seed=seed) == start and start.events == ()


def test_states_and_views_never_change(states):
    for state in states[:8]:
        view, kept = state.view(0), copy.deepcopy(state)
        events = copy.deepcopy(state.events)
        for seat in state.to_move:
            assert state.play(state.moves(seat)[-1], seat) is not state
        view.sample(random.Random(0))
        for event in state.events:
            event.data.clear()
        assert (state, hash(state), view, hash(view)) == (kept, hash(kept), kept.view(0), hash(kept.view(0)))
        assert state.events == events
        for target in (state, view):
            for name in ("outcome", "to_move", "anything"):
                with pytest.raises(AttributeError):
                    setattr(target, name, None)


def test_samples_agree_with_their_views(states):
    rng = random.Random(0)
    for state in states:
        for seat in viewers(state.game):
            view = state.view(seat)
            sample = view.sample(rng)
            assert sample.view(seat) == view
            assert (sample.to_move, sample.outcome) == (state.to_move, state.outcome)
            assert view.sample(random.Random(1)) == view.sample(random.Random(1))
            for _ in range(8):
                if sample.outcome is None:
                    sample = sample.play(rng.choice(sample.moves(sample.to_move[0])), sample.to_move[0])
            with pytest.raises(ludotheque.Error, match="no record"):
                sample.record()


def test_a_move_that_reveals_nothing_shows_the_same_on_a_sample(states):
    """The table previews moves on a sample, and lets people take them back, on the strength of `reveals`."""
    rng = random.Random(0)
    for state in states:
        for seat in state.to_move:
            move = rng.choice(state.moves(seat))
            real, tried = state.play(move, seat), state.view(seat).sample(rng).play(move, seat)
            reveals = any(event.reveals for event in real.events)
            assert reveals == any(event.reveals for event in tried.events)
            if not reveals:
                assert real.view(seat) == tried.view(seat)
                assert [event.seen_by(seat) for event in real.events] == [event.seen_by(seat) for event in tried.events]


def test_without_secrets_every_seat_sees_what_a_spectator_does(states):
    presenter = presenter_of(states[0].game)
    shared = all(
        presenter.scene(state.view(seat)) == presenter.scene(state.view(None))
        for state in states
        for seat in range(state.game.players)
    )
    assert shared != states[0].game.rules.secrets


def test_views_travel_to_a_worker_without_the_seed(games):
    seed = 0x0123456789ABCDEF0123456789ABCDEF
    state = games[0][0].game.start(seed=seed)
    for seat in viewers(state.game):
        sent = pickle.dumps(state.view(seat))
        assert pickle.loads(sent) == state.view(seat)
        assert seed.to_bytes(16, "little") not in sent


def test_every_view_and_event_can_be_shown(games, states):
    presenter = presenter_of(states[0].game)
    json.dumps(presenter.reference())
    for state in states:
        for seat in viewers(state.game):
            json.dumps(presenter.scene(state.view(seat)))
            assert all(presenter.draw(state.view(seat), language) for language in LANGUAGES)
    for _, state in pairwise(games[0][:400]):
        for event in state.events:
            json.dumps([event.data, event.secret])
            assert bool(event.secret) <= bool(event.audience)
            for seat in (None, *event.audience):
                line = presenter.narrate(event.seen_by(seat))
                assert line is None or (speakable(line) and line.pictures)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_choose_legal_moves_by_their_seed_alone(games, level):
    for state in spread(games[0][:-1], 1):
        view = state.view(state.to_move[0])
        first, second = (ludotheque.bot(level, seed=3, work=20).choose(view) for _ in range(2))
        assert first == second and first in view.moves()


@pytest.mark.parametrize("game_id", GAMES)
def test_the_older_value_of_an_option_is_one_that_it_allows(game_id):
    rules = ludotheque.load(game_id).rules
    for option in rules.options:
        older = option.older_for(rules.settings)
        assert option.check(option.to_json(older), rules.settings) == older


@pytest.mark.parametrize("game_id", GAMES)
def test_presets_load_and_options_are_checked(game_id):
    for name in rules_of(game_id).presets:
        game = ludotheque.load(game_id, preset=name)
        assert game == ludotheque.load(game_id, **game.options) != ludotheque.load(game_id)
    for name in ludotheque.load(game_id).rules.settings:
        for value in ("nonsense", -1, None, 10**9, {"a": 1}, [[]], 2.5):
            with pytest.raises(ludotheque.Error):
                ludotheque.load(game_id, **{name: value})
