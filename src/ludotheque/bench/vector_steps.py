"""How fast each batched `vector_env` steps on one core, beside a game of Pgx's, compiled by JAX."""

import importlib
import importlib.util
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from ludotheque.kit.benchmarks import Measurement, benchmarks_of
from ludotheque.kit.registry import game_ids, spec_of

GAMES = 1024
Run: TypeAlias = Callable[[], tuple[int, float]]
"""Steps every game once. Gives how many of them moved, and the processor time that it took."""


def measure(quick: bool) -> Iterator[Measurement]:
    """Only `step` is timed, with its observations, masks and resets. Choosing random legal actions is not."""
    if not importlib.util.find_spec("gymnasium"):
        yield Measurement("Gymnasium", 0, "steps/s", note="install the extra 'gymnasium'")
        return
    peers = {game_id: benchmarks_of(game_id).pgx_peer for game_id in game_ids() if spec_of(game_id).batch}
    with _one_core():
        runs = {_name(game_id, copy): _ours(game_id, copy) for game_id in peers for copy in (True, False)}
        if importlib.util.find_spec("pgx"):
            runs |= {f"Pgx {peer}": _peer(peer) for peer in peers.values() if peer}
        repeats, steps = (1, 2) if quick else (7, 150)
        rounds = [{name: _speed(run, steps) for name, run in runs.items()} for _ in range(1 + repeats)]
    # The first round compiles.
    speeds = {name: statistics.median(speeds[name] for speeds in rounds[1:]) for name in runs}
    for game_id, peer in peers.items():
        if theirs := speeds.get(f"Pgx {peer}"):
            yield Measurement(f"Pgx {peer}", theirs, "steps/s")
        for name in (_name(game_id, True), _name(game_id, False)):
            ours = speeds[name]
            if theirs:
                note = f"{ours / theirs:.2f} × the peer"
                yield Measurement(name, ours, "steps/s", "ahead of the peer", ours > theirs, note)
            else:
                yield Measurement(name, ours, "steps/s", note="no peer: it needs the package pgx" if peer else "")


@contextmanager
def _one_core() -> Iterator[None]:
    """Elsewhere than on Linux, JAX may use several, whose times add up."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _speed(run: Run, steps: int) -> float:
    moves, seconds = map(sum, zip(*(run() for _ in range(steps)), strict=True))
    return moves / max(seconds, time.get_clock_info("process_time").resolution)


def _chooser() -> Callable[[Any], Any]:
    import numpy as np

    rng = np.random.default_rng(0)

    def choose(masks: Any) -> Any:
        masks = np.asarray(masks)
        counts = masks.sum(1)
        return np.flatnonzero(masks)[counts.cumsum() - 1 - rng.integers(counts)] % masks.shape[1]

    return choose


def _name(game_id: str, copy: bool) -> str:
    return f"{game_id}, vector_env, {copy=}"


def _ours(game_id: str, copy: bool) -> Run:
    from ludotheque.lab.gymnasium import vector_env

    envs, choose = vector_env(game_id, GAMES, copy=copy), _chooser()
    envs.reset(seed=0)

    def run() -> tuple[int, float]:
        actions, start = choose(envs.action_masks()), time.process_time()
        _, _, terminated, truncated, _ = envs.step(actions)
        seconds = time.process_time() - start
        # A game that ends spends its next step on being reset.
        return GAMES - int((terminated | truncated).sum()), seconds

    return run


def _peer(name: str) -> Run:
    jax, game = importlib.import_module("jax"), importlib.import_module("pgx").make(name)
    step = jax.jit(jax.vmap(importlib.import_module("pgx.experimental").auto_reset(game.step, game.init)))
    keys, choose = jax.random.split(jax.random.PRNGKey(0), GAMES), _chooser()
    state = jax.jit(jax.vmap(game.init))(keys)

    def run() -> tuple[int, float]:
        nonlocal state
        actions = jax.block_until_ready(jax.numpy.asarray(choose(state.legal_action_mask)))
        start = time.process_time()
        state = jax.block_until_ready(step(state, actions, keys))
        return GAMES, time.process_time() - start

    return run
