"""The Ark's benchmarks: the solver's speed, the length of each bot's games, and the count of the cards."""

import statistics
import time
from collections.abc import Iterator
from typing import cast

from ludotheque import bot, load
from ludotheque.bots.playing import play_out, turns
from ludotheque.games.ark.grid import NEIGHBOURS
from ludotheque.games.ark.rules import Ark
from ludotheque.games.ark.solver import solver_of
from ludotheque.kit import Budget
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement


def solver(quick: bool) -> Iterator[Measurement]:
    """Each solution is played through the library before it counts."""
    game, shuffles = load(Ark.id, mode="both"), 10 if quick else 1000
    search = solver_of(cast(Ark, game.rules).neighbours)
    solved, times = 0, []
    for seed in range(shuffles):
        state = game.start(seed)
        began = time.perf_counter()
        solution = search.solve(state.facts.grid, Budget(seconds=10))
        times.append(1000 * (time.perf_counter() - began))
        for swap in solution.swaps:
            state = state.play(swap)
        solved += bool(state.outcome and state.outcome.winners)
    median = statistics.median(times)
    yield Measurement("Ark solver, mode both: solved", solved, "shuffles", f"all {shuffles}", solved == shuffles)
    yield Measurement(
        "Ark solver, mode both: median", median, "ms", "50 or less", median <= 50, f"longest {max(times):.0f}"
    )


def bots(quick: bool) -> Iterator[Measurement]:
    """The hard bot's games are those of a player who follows every hint."""
    for mode in NEIGHBOURS:
        game, games = load(Ark.id, mode=mode), 1 if quick else 50
        for level in ("easy", "medium", "hard"):
            ends = [play_out(game.start(seed), [bot(level, seed, work=8 if quick else None)]) for seed in range(games)]
            swaps = [end.facts.swaps for end in ends]
            solved = sum(not end.facts.conflicts for end in ends)
            note = f"{solved} of {games} solved, longest {max(swaps)}"
            yield Measurement(f"Ark, mode {mode}: {level} bot", statistics.mean(swaps), "swaps", note=note)


def cards(quick: bool) -> Iterator[Measurement]:
    """Random games at the full swap limit, in each mode in turn, with the cards counted after every move."""
    games, modes = 3 if quick else 1000, list(NEIGHBOURS)
    sound = 0
    for seed in range(games):
        game = load(Ark.id, mode=modes[seed % len(modes)])
        deck = sorted(card["id"] for card in game.components["deck"])
        played = turns(game.start(seed), [bot("random", seed)])
        sound += all(sorted(state.position().split()) == deck for _, _, state in played)
    yield Measurement("Ark games that end with no card lost or doubled", sound, "games", f"all {games}", sound == games)


BENCHMARKS = Benchmarks(
    {"solver": Benchmark(solver), "bots": Benchmark(bots, long=True), "cards": Benchmark(cards, long=True)},
    taps=lambda move: [f"[data-place={place}]" for place in move.split("-")],
)
