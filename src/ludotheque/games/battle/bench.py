"""The Great Battle's benchmarks: how long games last, and that no card is ever lost or doubled."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from ludotheque import Game, State, load
from ludotheque.games.battle.facts import Facts
from ludotheque.games.battle.rules import FLIP, GreatBattle
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement


def cards_everywhere(facts: Facts) -> list[int]:
    """Each card as many times as there are places that hold it, in order."""
    heaps = (facts.gone, *(battle.pot for battle in facts.battles))
    face_up = [card for card in facts.face_up if card is not None]
    return sorted(card for place in (*facts.piles, face_up, *(heap.cards for heap in heaps)) for card in place)


def audited(game: Game, seed: int) -> tuple[State, int]:
    """The end of a game, and the number of moves after which some card was not in exactly one place."""
    state, deck, faults = game.start(seed), list(range(len(game.rules.settings["deck"]))), 0
    while state.outcome is None:
        state = state.play(FLIP, state.to_move[0])
        faults += cards_everywhere(state.facts) != deck
    return state, faults


def games(quick: bool) -> Iterator[Measurement]:
    count = 5 if quick else 1000
    for players in GreatBattle.player_counts:
        ends, faults = zip(*(audited(load("battle", players=players), seed) for seed in range(count)), strict=True)
        reasons = Counter(end.outcome.reason for end in ends)
        table, note = f"{players} players", f"seeds 0 to {count - 1}"
        endings = ", ".join(f"{reason} {times}" for reason, times in reasons.most_common())
        yield Measurement(f"Mean length, {table}", fmean(end.facts.reveals for end in ends), "reveals", note=note)
        yield Measurement(f"Longest game, {table}", max(end.facts.reveals for end in ends), "reveals", note=note)
        yield Measurement(f"One player left, {table}", 100 * reasons["all_cards"] / count, "%", note=endings)
        yield Measurement(f"A card lost or doubled, {table}", sum(faults), "moves", "0", not any(faults), note)


BENCHMARKS = Benchmarks(
    {"games": Benchmark(games)},
    taps=lambda _: ["[data-pile].ready"],
)
