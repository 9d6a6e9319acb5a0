"""Safari Rummy's benchmarks: the length of a deal, the strength of the bots, and the count of the cards."""

import statistics
from collections.abc import Iterator
from functools import partial
from itertools import product

from ludotheque import Game, bot, load
from ludotheque.bots.duels import duel
from ludotheque.bots.playing import play_out, turns
from ludotheque.games.rummy.bots.guide import RummyGuide
from ludotheque.games.rummy.bots.levels import HARD_WORK
from ludotheque.games.rummy.rules.facts import Facts
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.strength import against_search, ladder, steps

PLAYOUTS = 4
"""What takes the tree search about as long as the hard bot."""


def every_card(facts: Facts) -> list[str]:
    """The cards of every place, sorted."""
    melds = (*facts.melds, *filter(None, [facts.draft]))
    places = (*facts.hands, facts.stock, facts.discards, *(meld.cards for meld in melds))
    return sorted(card for cards in places for card in cards)


def cards(quick: bool) -> Iterator[Measurement]:
    """Random games under every player count and option in turn, with the cards counted after every move."""
    tables = list(product(Rummy.player_counts, ("one", "any"), ("any", "territory"), ("any", "square")))
    games, sound = len(tables) if quick else 1000, 0
    for seed in range(games):
        players, melds, runs, first_meld = tables[seed % len(tables)]
        game = load(Rummy.id, players=players, melds=melds, runs=runs, first_meld=first_meld)
        deck = sorted(card["id"] for card in game.components["deck"])
        played = turns(game.start(seed), [bot("random", seed)] * players)
        sound += all(every_card(state.facts) == deck for _, _, state in played)
    yield Measurement(
        "Rummy games that end with no card lost or doubled", sound, "games", f"all {games}", sound == games
    )


def deal_lengths(game: Game, games: int) -> list[int]:
    """The turns begun, by all players, in games of one deal between medium bots."""
    ends = [play_out(game.start(seed), [bot("medium", seed)] * game.players) for seed in range(games)]
    return [end.facts.turns + end.facts.drawn for end in ends]


def deals(quick: bool) -> Iterator[Measurement]:
    """Single deals between two medium bots."""
    games = 3 if quick else 400
    for name, options in (("default", {}), ("melds=any", {"melds": "any"}), ("runs=territory", {"runs": "territory"})):
        game = load(Rummy.id, deals=1, **options)
        lengths = deal_lengths(game, games)
        note = (
            f"median {statistics.median(lengths):g}; {sum(length <= 2 for length in lengths) / games:.0%} in one round"
        )
        yield Measurement(f"Rummy deal, {name}", statistics.mean(lengths), "turns", note=note)


def contest(quick: bool) -> Iterator[Measurement]:
    """The preset `contest`: how long its deals last, and how much skill counts in whole games."""
    games = 2 if quick else 400
    for players, least in ((2, 5), (4, 3)):
        lengths = deal_lengths(load(Rummy.id, preset="contest", players=players, deals=1), games)
        median = statistics.median(lengths) / players
        note = f"{games} deals; nine in ten within {statistics.quantiles(lengths, n=10)[-1] / players:.1f}"
        name = f"Rummy contest, median deal with {players} players"
        yield Measurement(name, median, "turns each", f"{least} or more", median >= least, note)
    game = load(Rummy.id, preset="contest", deals=1 if quick else 4)
    result = duel(game.start, partial(bot, "hard", work=HARD_WORK), partial(bot, "medium"), games)
    yield Measurement(
        "Rummy contest, hard against medium", result.share, "%", "60 or more", result.share >= 60, str(result)
    )


def levels(quick: bool) -> Iterator[Measurement]:
    """Luck weighs more here than in other games, so less is asked of the hard bot."""
    return ladder(load(Rummy.id, deals=1 if quick else 4), 2 if quick else 400, HARD_WORK, hard_target=58)


def tree_search(quick: bool) -> Iterator[Measurement]:
    game = load(Rummy.id, deals=1 if quick else 4)
    return against_search(game, 1 if quick else 60, HARD_WORK, RummyGuide, PLAYOUTS)


BENCHMARKS = Benchmarks(
    {
        "deals": Benchmark(deals),
        "cards": Benchmark(cards, long=True),
        "contest": Benchmark(contest, long=True),
        "ladder": Benchmark(levels, long=True),
        "steps": Benchmark(partial(steps, Rummy.id, 400, HARD_WORK), long=True),
        "ismcts": Benchmark(tree_search, long=True),
    },
    random_play=1 / 3,
    rung_work=HARD_WORK,
    ten_times_longer={"deals": 40},
    openspiel_peer="gin_rummy",
)
