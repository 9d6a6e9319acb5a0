"""Seeded games for the suites that run on every discovered game."""

import random
from functools import cache

import ludotheque
from ludotheque.kit.registry import folders, rules_of

GAMES = ludotheque.game_ids()
OURS = [game for game in GAMES if folders()[game].startswith("ludotheque.")]
TABLES = [(game, players) for game in GAMES for players in rules_of(game).player_counts]
PRESETS = [(game, rules_of(game).default_players, name) for game in GAMES for name in rules_of(game).presets]
"""Each preset, at its game's usual number of players."""
MOST_MOVES = 30_000


def random_turns(state, rng):
    """Random play by any awaited seat, with now and then an optional move by a seat that is not awaited."""
    while state.outcome is None:
        seat = rng.randrange(state.game.players)
        if seat not in state.to_move and not (rng.random() < 0.05 and state.moves(seat)):
            seat = rng.choice(state.to_move)
        move = rng.choice(state.moves(seat))
        state = state.play(move, seat)
        yield seat, move, state


def random_game(game_id, players, seed, preset=None):
    """Every state of one random game, from the start."""
    return _random_game(game_id, players, seed, preset)


@cache
def _random_game(game_id, players, seed, preset):
    states = [ludotheque.load(game_id, players=players, **{"preset": preset} if preset else {}).start(seed=seed)]
    for _, _, state in random_turns(states[0], random.Random(seed)):
        states.append(state)
        assert len(states) < MOST_MOVES, "the game does not end"
    return states


def spread(states, count):
    """The first and last states, and others from all through the game."""
    return [states[0], *random.Random(len(states)).sample(states, min(count, len(states))), states[-1]]


def viewers(game):
    return [None, *range(game.players)]


def play(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def notations(state, seat=None):
    return {str(move) for move in state.moves(seat)}
