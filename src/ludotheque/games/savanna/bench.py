"""The benchmarks of Master of the Savanna."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import cast

from ludotheque import bot, load
from ludotheque.bots.duels import duel
from ludotheque.bots.playing import play_out
from ludotheque.games.savanna.bots import WORK
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, Savanna
from ludotheque.games.savanna.tree import TreeSearch, leaves
from ludotheque.kit import Budget
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.levels import LEVELS


def best_tree(quick: bool) -> Iterator[Measurement]:
    """From the cards to the finished tree, with nothing remembered from one search to the next."""
    rules, times = cast(Savanna, load(Savanna.id).rules), []
    for _ in range(1 if quick else 21):
        started = time.perf_counter()
        tree = TreeSearch(list(rules.deck), rules.yes, Budget()).tree(QUESTIONS_PER_CARD)
        times.append(time.perf_counter() - started)
    seconds, named = statistics.median(times), sum(1 for _ in leaves(tree))
    yield Measurement("savanna, best tree for the whole deck", seconds * 1000, "ms", "under 1,000 ms", seconds < 1)
    yield Measurement("savanna, cards that the best tree names", named, "cards", "59 of 60", named == 59)


def trackers(quick: bool) -> Iterator[Measurement]:
    """How often each level, alone against a Master, names the first card of a game."""
    game, deals = load(Savanna.id, cards=1), 10 if quick else 1000
    for level in LEVELS:
        ends = (play_out(game.start(seed), [bot(level, seed)] * 2) for seed in range(deals))
        found = sum(len(end.view(None).found) for end in ends)
        yield Measurement(f"savanna, {level} Tracker", 100 * found / deals, "% named", note=f"{deals} cards")


def matches(quick: bool) -> Iterator[Measurement]:
    """Default games for two. Each deal is played from both seats, and a tie is half a point."""
    for weaker, stronger in pairwise(LEVELS):
        result = duel(load(Savanna.id).start, partial(bot, stronger), partial(bot, weaker), 2 if quick else 400)
        yield Measurement(f"savanna, {stronger} against {weaker}", result.share, "% of points", note=str(result))


def contest(quick: bool) -> Iterator[Measurement]:
    """The preset's ties at each number of players, and its levels against one another."""
    games = 2 if quick else 400
    for players in Savanna.player_counts:
        game = load(Savanna.id, players=players, preset="contest")
        ends = (
            play_out(game.start(seed), [bot("hard", seed * players + seat, work=WORK) for seat in range(players)])
            for seed in range(games)
        )
        ties = 100 * sum(len(end.outcome.winners) > 1 for end in ends if end.outcome) / games
        name = f"savanna contest, ties among {players} hard bots"
        yield Measurement(name, ties, "% of games", "a third or fewer", ties <= 100 / 3, f"{games} games")
    game = load(Savanna.id, preset="contest")
    for weaker, stronger in pairwise(LEVELS):
        result = duel(game.start, partial(bot, stronger, work=WORK), partial(bot, weaker, work=WORK), games)
        name = f"savanna contest, {stronger} against {weaker}"
        figure = Measurement(name, result.share, "% of points", note=str(result))
        yield figure._replace(target="60 or more", met=result.share >= 60) if stronger == "hard" else figure


BENCHMARKS = Benchmarks(
    {
        "tree": Benchmark(best_tree),
        "trackers": Benchmark(trackers),
        "matches": Benchmark(matches),
        "contest": Benchmark(contest, long=True),
    },
    ten_times_longer={"cards": 60},
)
