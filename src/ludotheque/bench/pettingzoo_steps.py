"""How fast each game steps through PettingZoo, beside PettingZoo's own chess."""

import importlib
import importlib.util
import random
from collections.abc import Callable, Iterator
from typing import Any

from ludotheque.bench.random_play import speeds_in_turn
from ludotheque.kit.benchmarks import Measurement

PEER = "chess"
TARGET = 5000


def measure(quick: bool) -> Iterator[Measurement]:
    """A step is `last()`, with its array and mask, then a random legal action. Resets count in the time."""
    if not importlib.util.find_spec("pettingzoo"):
        yield Measurement("PettingZoo", 0, "steps/s", note="install the extra 'pettingzoo'")
        return
    from ludotheque.lab.encoding import encoded_games
    from ludotheque.lab.pettingzoo import env

    players = {game_id: player(env(game_id)) for game_id in encoded_games()}
    if importlib.util.find_spec("chess") and importlib.util.find_spec("pygame"):
        players[PEER] = player(importlib.import_module("pettingzoo.classic.chess.chess").env())
    speeds = speeds_in_turn(players, quick)
    peer = speeds.pop(PEER, None)
    if peer:
        yield Measurement(f"PettingZoo's {PEER}", peer, "steps/s")
    for game_id, speed in speeds.items():
        note = f"{speed / peer:.1f} × the peer" if peer else "no peer: it needs the packages chess and pygame-ce"
        yield Measurement(f"{game_id}, PettingZoo", speed, "steps/s", f"{TARGET} or more", speed >= TARGET, note)


def player(env: Any) -> Callable[[], int]:
    rng = random.Random(0)

    def play_a_game() -> int:
        env.reset(seed=rng.getrandbits(32))
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                break
            legal = observation["action_mask"].nonzero()[0]
            env.step(int(legal[rng.randrange(len(legal))]))
            steps += 1
        return steps

    return play_a_game
