"""OpenSpiel's outcome-sampling MCCFR on each game's preset `tiny`, against random play."""

import importlib.util
import math
import random
import statistics
from collections.abc import Iterator
from typing import Any

from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.registry import rules_of

PRESET = "tiny"
ITERATIONS, GAMES = 5000, 2000


def measure(quick: bool) -> Iterator[Measurement]:
    if not importlib.util.find_spec("pyspiel"):
        yield Measurement("MCCFR", 0, "%", note="install the extra 'openspiel'")
        return
    from ludotheque.lab.encoding import encoded_games
    from ludotheque.lab.openspiel import load

    iterations, games = (20, 20) if quick else (ITERATIONS, GAMES)
    for game_id in (game_id for game_id in encoded_games() if PRESET in rules_of(game_id).presets):
        game = load(game_id, preset=PRESET)
        share, margin = against_random(game, trained(game, iterations), games)
        note = f"± {margin:.1f} over {games} games, after {iterations} iterations"
        yield Measurement(f"{game_id}, MCCFR against random", share, "%", "above 50", share - margin > 50, note)


def trained(game: Any, iterations: int) -> Any:
    """The average policy. The solver draws from NumPy's global generator, which this seeds."""
    import numpy as np
    from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

    np.random.seed(0)
    solver = OutcomeSamplingSolver(game)
    for _ in range(iterations):
        solver.iteration()
    return solver.average_policy()


def against_random(game: Any, policy: Any, games: int) -> tuple[float, float]:
    """The policy's share of the points in percent, from each seat in turn, and half its 95% interval."""
    rng, shares = random.Random(0), []
    for number in range(games):
        state, seat = game.new_initial_state(), number % 2
        while not state.is_terminal():
            if state.current_player() == seat:
                odds = policy.action_probabilities(state)
                state.apply_action(rng.choices(list(odds), list(odds.values()))[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
        shares.append(50 + 50 * state.returns()[seat])
    return statistics.mean(shares), 1.96 * statistics.stdev(shares) / math.sqrt(games)
