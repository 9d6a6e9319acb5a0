"""How fast each game plays at random through the public library, beside OpenSpiel's Python tic-tac-toe."""

import importlib
import importlib.util
import random
import statistics
import time
from collections.abc import Callable, Iterator

from ludotheque.kit.benchmarks import Measurement, benchmarks_of
from ludotheque.kit.registry import game_ids, load

PEER = "python_tic_tac_toe"


def measure(quick: bool) -> Iterator[Measurement]:
    players = {game_id: _ours(game_id) for game_id in game_ids()}
    if importlib.util.find_spec("pyspiel"):
        players[PEER] = _peer()
    speeds = speeds_in_turn(players, quick)
    peer = speeds.pop(PEER, None)
    if peer:
        yield Measurement(f"OpenSpiel {PEER}, random play", peer, "moves/s")
    for game_id, speed in speeds.items():
        target = benchmarks_of(game_id).random_play
        yield Measurement(
            f"{game_id}, random play",
            speed,
            "moves/s",
            target=f"{target:.2g} × the peer" if target else "",
            met=speed >= target * peer if target and peer else None,
            note=f"{speed / peer:.2f} × the peer" if peer else "no peer: install the extra 'openspiel'",
        )


def speeds_in_turn(players: dict[str, Callable[[], int]], quick: bool) -> dict[str, float]:
    """Every game and the peer take turns, a short run each, so that a busy machine slows them alike."""
    repeats, seconds = (1, 0.01) if quick else (7, 0.3)
    rounds = [{name: _speed(play, seconds) for name, play in players.items()} for _ in range(repeats)]
    return {name: statistics.median(speeds[name] for speeds in rounds) for name in players}


def _speed(play_a_game: Callable[[], int], seconds: float) -> float:
    moves, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds or not moves:
        moves += play_a_game()
    return moves / elapsed


def _ours(game_id: str) -> Callable[[], int]:
    game, rng = load(game_id), random.Random(0)

    def play_a_game() -> int:
        state, moves = game.start(rng.getrandbits(32)), 0
        while state.outcome is None:
            seat = state.to_move[0]
            state = state.play(rng.choice(state.moves(seat)), seat)
            moves += 1
        return moves

    return play_a_game


def _peer() -> Callable[[], int]:
    importlib.import_module("open_spiel.python.games.tic_tac_toe")
    game, rng = importlib.import_module("pyspiel").load_game(PEER), random.Random(0)

    def play_a_game() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return play_a_game
