"""The tree search that any game can use."""

import itertools
import random
from functools import cache, partial
from types import SimpleNamespace

import pytest

import ludotheque
from ludotheque.bots import ismcts
from ludotheque.bots.budget import Budget
from ludotheque.bots.duels import duel
from ludotheque.core.events import Outcome
from ludotheque.core.game import configure
from ludotheque.core.rules import Rules
from tests.support.games import TABLES, random_game, spread


def choice(view, work, seed=0):
    return ismcts.play(view, random.Random(seed), Budget(work=work))


def searcher(work, seed):
    rng = random.Random(seed)
    return SimpleNamespace(choose=lambda view: ismcts.play(view, rng, Budget(work=work)))


@cache
def wins(state, seat):
    """By plain minimax."""
    if state.outcome:
        return seat in state.outcome.winners
    return (any if seat in state.to_move else all)(wins(state.play(move), seat) for move in state.moves())


def test_it_finds_forced_wins_in_babylon():
    """Positions of six stacks or fewer, where most moves lose and the game is not about to end."""
    tested = 0
    for seed in range(40):
        for state in random_game("babylon", 2, seed)[6:-3]:
            seat = state.to_move[0]
            winning = [move for move in state.moves() if wins(state.play(move), seat)]
            if tested < 12 and 0 < len(winning) <= len(state.moves()) / 3:
                assert choice(state.view(seat), 1500) in winning
                tested += 1
    assert tested == 12


def test_it_beats_random():
    start = ludotheque.load("babylon").start(0)
    result = duel(start, partial(searcher, 80), partial(ludotheque.bot, "random"), 30)
    assert result.share - result.margin > 55


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_it_plays_legally_and_by_its_seed_alone(game_id, players, monkeypatch):
    """Every seat that has a move is asked, awaited or not. The clock is wild, and must not matter."""
    monkeypatch.setattr(ismcts, "HORIZON", 25)
    monkeypatch.setattr(ismcts, "time", SimpleNamespace(perf_counter=lambda: random.uniform(0, 1e6)))
    for state in spread(random_game(game_id, players, 1)[:-1], 2):
        for view in map(state.view, range(players)):
            if view.moves():
                work = min(len(view.moves()) + 4, 16)
                assert choice(view, work) == choice(view, work) in view.moves()


class Pennies(Rules):
    """Both seats lay a coin face down. Seat 0 wins on two heads or two tails, and may `fold` for a sure third."""

    id, player_counts = "pennies", range(2, 3)
    all_moves = refusal = None

    def setup(self, chance):
        return (None, None)

    def to_move(self, facts):
        return tuple(seat for seat in (0, 1) if facts[seat] is None)

    def moves(self, facts, seat):
        return () if facts[seat] else ("fold", "heads", "tails")[seat:]

    def apply(self, facts, seat, move, tell):
        return (facts[0], move) if seat else (move, facts[1])

    def outcome(self, facts):
        return Outcome((int(facts[0] != facts[1]),), "shown") if all(facts) else None

    def observe(self, facts, seat):
        return facts[seat], self.to_move(facts)

    def sample(self, seen, seat, rng):
        return (None, None)


class Folding(ismcts.Guide):
    def evaluate(self, facts):
        return (1 / 3, 2 / 3) if facts[0] == "fold" else None


def test_a_rival_is_not_thought_to_see_a_move_made_in_secret():
    """A rival who saw the coin would always win, and folding would be best."""
    view = configure(Pennies, {}, files=False).start(0).view(0)
    moves = {ismcts.search(Folding(view, random.Random(seed)), Budget(work=600)) for seed in range(10)}
    assert moves == {"heads", "tails"}


def test_a_guide_chooses_the_candidates_the_playouts_and_the_values():
    class Expecting(Folding):
        def candidates(self, facts, seat, moves):
            return ["tails"] if seat else self.among

        def playout(self, facts, seat, moves):
            return "tails"

    view = configure(Pennies, {}, files=False).start(0).view(0)
    for Expecting.among, best in [(["fold", "heads", "tails"], "tails"), (["heads", "fold"], "fold")]:
        assert ismcts.search(Expecting(view, random.Random(0)), Budget(work=30)) == best


@pytest.fixture
def clock(monkeypatch):
    """Each reading takes half a millisecond, so a move of a playout does too."""
    ticks = itertools.count()
    fake = SimpleNamespace(perf_counter=lambda: next(ticks) / 2000)
    monkeypatch.setattr("ludotheque.bots.ismcts.time", fake)
    monkeypatch.setattr("ludotheque.bots.budget.time", fake)
    return fake.perf_counter


def test_a_whole_decision_takes_less_than_a_second(clock):
    state, started = ludotheque.load("delta", players=6).start(0), clock()
    while 3 in state.to_move:
        state = state.play(ismcts.play(state.view(3), random.Random(0), Budget()), 3)
    assert 0.5 < clock() - started < 1


def test_a_long_playout_is_dropped_when_the_time_is_up(clock):
    view, started = ludotheque.load("rummy").start(0).view(0), clock()
    assert ismcts.play(view, random.Random(0), Budget(seconds=0.01)) in view.moves()
    assert clock() - started < 0.015


@pytest.mark.parametrize(
    ("winners", "expected"), [((1,), [0, 1]), ((), [0.5, 0.5]), ((0, 2), [0.5, 0, 0.5]), ((0,), [1]), ((), [0])]
)
def test_shares(winners, expected):
    assert ismcts.shares(Outcome(winners, "any"), len(expected)) == expected
