"""A seat's history and information state hold all that it saw, and nothing else."""

import random
from itertools import groupby

import numpy as np
import pytest

import ludotheque
from ludotheque.kit import Chance
from ludotheque.lab import openspiel
from ludotheque.lab.encoding import encoded_games, encoding_of
from tests.support.adapters import SHORT, dealt
from tests.support.games import GAMES, random_game, spread, viewers
from tests.support.twins import TWINS, twin


@pytest.mark.parametrize("game_id", GAMES)
def test_a_history_is_every_event_as_the_seat_saw_it(game_id):
    states = random_game(game_id, ludotheque.load(game_id).players, 1)[:150]
    for seat in viewers(states[0].game):
        assert states[0].history(seat) == ()
        seen = tuple(event.seen_by(seat) for state in states for event in state.events)
        assert seen and states[-1].history(seat) == seen
    with pytest.raises(ludotheque.Error, match="no seat"):
        states[-1].history(9)
    with pytest.raises(ludotheque.Error, match="no history"):
        states[-1].view(0).sample(random.Random(0)).history(0)


def test_a_history_starts_from_a_written_position():
    state = ludotheque.load("rummy").position("lion hare / zebra okapi; stock owl eagle").play("draw")
    assert [[event.secret for event in state.history(seat)] for seat in (0, 1, None)] == [[{"card": "owl"}], [{}], [{}]]


def unseen_differences(state, other, seat, rng):
    """The moves of two games, while the seat's views agree and the same cards are turned up.

    A rival's secret choices differ where they can.
    """
    moves = [], []
    while len(moves[0]) < 12 and state.outcome is None:
        mover = state.to_move[0]
        move = rng.choice(state.moves(mover))
        after = state.play(move, mover)
        tried = {it: other.play(it, mover) for it in {move, *other.moves(mover)[:12]} if it in other.moves(mover)}
        alike = [it for it in other.moves(mover) if it in tried and tried[it].view(seat) == after.view(seat)]
        if move not in alike:
            break
        secret = [it for it in alike if tried[it].view(mover) != tried[move].view(mover)]
        second = rng.choice(secret or [move])
        turned_up = [[it for it in one.events if it.reveals and not it.audience] for one in (after, tried[second])]
        if turned_up[0] != turned_up[1]:
            break
        state, other = after, tried[second]
        moves[0].append(move)
        moves[1].append(second)
    return moves


def same_tops(state):
    """A twin for the Battle whose piles differ only deep down, or its first flip would end the likeness."""
    piles = tuple(pile[:3] + pile[:2:-1] for pile in state.facts.piles)
    return type(state)(state.game, state.facts._replace(piles=piles), None)


def remembered(start, moves, monkeypatch):
    """Each seat's history and information state, in a game that is dealt these facts."""
    with monkeypatch.context() as patch:
        patch.setattr(start.game.rules, "setup", lambda chance: start.facts)
        state = dealt(openspiel.load(start.game.id, **start.game.options), hash(start) % 2**64)
        assert state.game_state == start
        for move in moves:
            state.apply_action(encoding_of(start.game).actions[move])
        seats = range(start.game.players)
        return [(state.game_state.history(seat), state.information_state_string(seat)) for seat in seats]


@pytest.mark.parametrize(
    ("game_id", "players", "preset"), [*((game, 4, None) for game in TWINS), ("delta", 2, "tiny"), ("rummy", 2, "tiny")]
)
def test_what_a_seat_never_saw_changes_neither(game_id, players, preset, monkeypatch):
    rng, events, rivals_differ = random.Random(0), 0, False
    for state in spread(random_game(game_id, players, 1, preset)[:-1], 20):
        if getattr(state.facts, "play", None):
            # In Drakonia, a twin may not hold the card that is being played.
            continue
        seat = rng.randrange(players)
        other = same_tops(state) if game_id == "battle" else twin(state, seat, rng)
        moves, others = unseen_differences(state, other, seat, rng)
        first, second = remembered(state, moves, monkeypatch), remembered(other, others, monkeypatch)
        assert first[seat] == second[seat]
        events += len(first[seat][0]) if (state, moves) != (other, others) else 0
        rivals_differ |= first != second
    assert events and rivals_differ == state.game.rules.secrets


def walks(game, rng):
    """States from a few deals, along short walks that often meet again, each with its path of moves and states."""
    for seed in range(3):
        trunk = dealt(game, seed)
        path = [(None, None, trunk.game_state)]
        for _ in range(3):
            for _ in range(8):
                state, steps = trunk.clone(), path[:]
                for _ in range(5):
                    if not state.is_terminal():
                        mover, action = state.current_player(), rng.choice(state.legal_actions()[:3])
                        state.apply_action(action)
                        steps.append((mover, action, state.game_state))
                        yield state, steps
            trunk, path = state, steps


@pytest.mark.parametrize(
    ("game_id", "options"),
    [*((game, SHORT.get(game, {})) for game in encoded_games()), ("rummy", {"preset": "tiny", "deals": 2})],
)
def test_what_a_seat_could_once_tell_apart_stays_apart(game_id, options):
    game, pasts = openspiel.load(game_id, **options), {}
    for state, steps in walks(game, random.Random(0)):
        for seat in range(min(2, game.num_players())):
            views = [view for view, _ in groupby(after.view(seat) for _, _, after in steps)]
            past = views, [action for mover, action, _ in steps if mover == seat], state.game_state.history(seat)
            assert pasts.setdefault((seat, state.information_state_string(seat)), past) == past


def test_a_seat_recalls_what_its_view_has_forgotten():
    game, states = openspiel.load("delta", preset="tiny", rounds=2), []
    for cards in (("stone1", "stone2"), ("stone2", "stone1")):
        states.append(state := game.new_initial_state())
        for card in (*cards, "stone1", "stone2"):
            state.apply_action(state.string_to_action(f"card {card}"))
    assert states[0].game_state == states[1].game_state
    assert all(len({state.information_state_string(seat) for state in states}) == 2 for seat in (0, 1))


def test_a_new_hand_is_recalled_though_no_event_tells_it():
    game, hands, texts = openspiel.load("rummy", preset="tiny", deals=2), {}, {}
    for seed in range(400):
        state = dealt(game, seed)
        while not state.game_state.view(0).sheet:
            state.apply_action(state.legal_actions()[-1])
        text, key = state.information_state_string(0), repr(state.game_state.history(0))
        hands.setdefault((text.partition("\n")[0], key), set()).add(hand := state.game_state.view(0).hand)
        assert texts.setdefault(text, hand) == hand
    assert any(len(found) > 1 for found in hands.values())


@pytest.mark.parametrize("game_id", GAMES)
def test_a_sample_takes_any_generator(game_id):
    states = random_game(game_id, ludotheque.load(game_id).players, 1)
    view = states[len(states) // 2].view(0)
    for make in (random.Random, np.random.default_rng, np.random.RandomState, int):
        assert view.sample(make(1)) == view.sample(make(1)) and view.sample(make(1)).view(0) == view
    rng = np.random.default_rng(0)
    assert (len({view.sample(rng) for _ in range(20)}) > 1) == (len({view.sample(seed) for seed in range(20)}) > 1)
    assert all(view.sample(rng).view(0) == view for rng in (random, np.random, None))
    for nonsense in ("rng", 0.5, np.random.PCG64(0), np.random.default_rng):
        with pytest.raises(ludotheque.Error, match="no random generator"):
            view.sample(nonsense)


def test_chance_is_redrawn_from_any_generator():
    assert len({Chance.redrawn(np.random.default_rng(seed)) for seed in (0, 0, 1)}) == 2
