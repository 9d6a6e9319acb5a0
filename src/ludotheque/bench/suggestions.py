"""The share of the points that a simulated player takes by always meeting the suggested opponent."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate

from ludotheque.bots.ismcts import shares as points_of
from ludotheque.bots.playing import play_out
from ludotheque.kit.benchmarks import Benchmark, Measurement, benchmarks_of
from ludotheque.kit.levels import bot, ladder_of, prepare
from ludotheque.kit.registry import load
from ludotheque.table import game_list
from ludotheque.table.ratings import RATED_GAMES, next_opponent
from ludotheque.table.results import Opponent, Result, Verdict

FIRST_COUNTED, GAMES = 10, 30
LEAST, MOST = 35, 65
RUNS = 15
STEP_SHARES = (0.55, 0.68, 0.80)
_POINTS: dict[Verdict, float] = {"won": 1, "drawn": 0.5, "lost": 0}


def share_when_following(ladder: Sequence[str], play: Callable[[str], Verdict], games: int = GAMES) -> float:
    """A newcomer's percentage of the points, from the tenth game on. `play` gives their verdict against a level."""
    results: list[Result] = []
    for _ in range(games):
        level = next_opponent(tuple(ladder), tuple(results[-RATED_GAMES:]))
        verdict = play(level)
        results.append(Result("", verdict, 1, (Opponent(level, verdict),)))
    counted = results[FIRST_COUNTED - 1 :]
    return 100 * sum(_POINTS[result.verdict] for result in counted) / len(counted)


def simulated_shares(ladder: Sequence[str], steps: Sequence[float], runs: int, rng: random.Random) -> dict[str, float]:
    """By the player's own rung. `steps` are the shares that each rung wins from the one below: their odds multiply."""
    log_odds = accumulate((math.log(share / (1 - share)) for share in steps), initial=0.0)
    strength = dict(zip(ladder, log_odds, strict=True))

    def share_of(own: str) -> float:
        def play(level: str) -> Verdict:
            return "won" if rng.random() < 1 / (1 + math.exp(strength[level] - strength[own])) else "lost"

        return sum(share_when_following(ladder, play) for _ in range(runs)) / runs

    return {own: share_of(own) for own in ladder}


def measure(quick: bool) -> Iterator[Measurement]:
    """On the longest ladder, which takes longest to climb, and on the shortest."""
    ladders = sorted((game["ladder"] for game in game_list.entries(()) if game["ladder"]), key=len)
    for ladder in (ladders[-1], ladders[0]):
        for step in STEP_SHARES:
            shares = simulated_shares(ladder, [step] * (len(ladder) - 1), 1 if quick else RUNS, random.Random(0))
            worst = max(shares.values(), key=lambda share: abs(share - 50))
            yield Measurement(
                f"Following the suggestions over {len(ladder)} rungs, each winning {step:.0%} from the one below",
                worst,
                "% of the points",
                f"{LEAST} to {MOST}",
                LEAST <= worst <= MOST,
                "drawn results; the furthest from even of: " + ", ".join(f"{it} {shares[it]:.0f}" for it in ladder),
            )


def played_share(game_id: str, own: str, work: int, run: int, games: int = GAMES) -> float:
    """As `share_when_following`, for a bot of one rung that plays real games for two, from each seat in turn."""
    game, seeds = load(game_id, players=2), iter(range(run * games, (run + 1) * games))

    def play(level: str) -> Verdict:
        seed = next(seeds)
        seat, bots = seed % 2, [bot(own, 2 * seed, work=work), bot(level, 2 * seed + 1, work=work)]
        points = points_of(play_out(game.start(seed), bots[::-1] if seat else bots).outcome, 2)[seat]
        return next(verdict for verdict in _POINTS if _POINTS[verdict] == points)

    return share_when_following(ladder_of(game_id)[1:], play, games)


def measure_played(game_id: str, work: int, quick: bool) -> Iterator[Measurement]:
    prepare(game_id, "hard")
    runs, games = (1, FIRST_COUNTED) if quick else (RUNS, GAMES)
    for own in ladder_of(game_id)[1 : 2 if quick else None]:
        share = sum(played_share(game_id, own, work, run, games) for run in range(runs)) / runs
        name, note = f"{game_id}: {own} follows the suggestions", f"{runs} runs of {games} games"
        yield Measurement(name, share, "% of the points", f"{LEAST} to {MOST}", LEAST <= share <= MOST, note)


def benchmarks(folder: str) -> dict[str, Benchmark]:
    work = benchmarks_of(folder).rung_work
    return {"suggestions": Benchmark(partial(measure_played, folder, work), long=True)} if work else {}
