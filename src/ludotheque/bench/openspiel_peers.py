"""A game through PettingZoo, beside the game of OpenSpiel's, in C++, that is most like it."""

import importlib
import importlib.util
import random
from collections.abc import Callable, Iterator
from typing import Any

from ludotheque.bench.pettingzoo_steps import player
from ludotheque.bench.random_play import speeds_in_turn
from ludotheque.kit.benchmarks import Measurement, benchmarks_of
from ludotheque.kit.registry import game_ids


def measure(quick: bool) -> Iterator[Measurement]:
    """A step is an observation, a mask and a random legal action. Deals and chance count in the time alone."""
    if not (importlib.util.find_spec("pettingzoo") and importlib.util.find_spec("pyspiel")):
        yield Measurement("OpenSpiel", 0, "steps/s", note="install the extras 'pettingzoo' and 'openspiel'")
        return
    from ludotheque.lab.pettingzoo import env

    for game_id in game_ids():
        if peer := benchmarks_of(game_id).openspiel_peer:
            game = importlib.import_module("pyspiel").load_game(peer)
            players = {
                "ours": player(env(game_id)),
                "lists": _peer(game, _as_lists),
                "buffer": _peer(game, _buffered(game)),
            }
            ours, lists, buffer = speeds_in_turn(players, quick).values()
            yield Measurement(f"OpenSpiel {peer}, observation_tensor and legal_actions_mask", lists, "steps/s")
            yield Measurement(f"OpenSpiel {peer}, one buffer from make_observation, no mask", buffer, "steps/s")
            note = f"{ours / lists:.2f} × the first, {ours / buffer:.2f} × the second"
            yield Measurement(f"{game_id}, PettingZoo", ours, "steps/s", "level with the first", ours >= lists, note)


def _as_lists(state: Any) -> None:
    state.observation_tensor()
    state.legal_actions_mask()


def _buffered(game: Any) -> Callable[[Any], None]:
    observation = importlib.import_module("open_spiel.python.observation").make_observation(game)
    return lambda state: observation.set_from(state, state.current_player())


def _peer(game: Any, observe: Callable[[Any], None]) -> Callable[[], int]:
    rng = random.Random(0)

    def play_a_game() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                observe(state)
                steps += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return steps

    return play_a_game
