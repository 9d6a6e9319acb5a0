"""With two players, the hard bot draws its programme from a mix, and learns its rival's habits."""

import random
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import ludotheque
from ludotheque.bots.playing import turns
from ludotheque.games.delta.bench import BENCHMARKS
from ludotheque.games.delta.bench.release import VARIABLE
from ludotheque.games.delta.bench.responder import best_answer
from ludotheque.games.delta.bots import programmes
from ludotheque.games.delta.bots.earlier_rounds import earlier_rounds
from ludotheque.games.delta.bots.equilibrium import equilibrium
from ludotheque.games.delta.bots.learning import Belief, belief_about, foreseen
from ludotheque.games.delta.bots.levels import hard
from ludotheque.games.delta.bots.mixes import Payoffs
from ludotheque.games.delta.bots.programmes import LEAST_TO_MIX
from ludotheque.games.delta.bots.regret import regret_matching
from ludotheque.kit import Budget
from ludotheque.kit.bots import Memory
from tests.support.delta import ROAD, position

MEETING = position(f"{ROAD}; pawns 13-15 12-14")
RULES, BUDGET, WARY = MEETING.game.rules, Budget(work=LEAST_TO_MIX), Belief(0, 0)


def mix_at(state, belief=WARY, budget=BUDGET):
    return equilibrium(state.game.rules, state.facts.layout, 0, 0, belief, "0", budget).own


def round_starts(start, bots):
    later = [state for _, _, state in turns(start, bots) if not state.outcome and not any(state.facts.programmes)]
    return [start, *later]


def test_regret_matching_finds_the_equilibrium_of_a_lopsided_game():
    """Rock, paper and scissors, where rock wins double, and with a row that always loses."""
    rows, columns = regret_matching([[0, -1, 2], [1, 0, -1], [-2, 1, 0], [-1, -1, -1]], 200)
    assert rows == pytest.approx([0.25, 0.5, 0.25, 0], abs=0.01) and columns == pytest.approx(rows[:3], abs=0.01)


def test_the_mix_is_harder_to_answer_than_any_of_its_programmes():
    state = position(ROAD)
    mix, payoffs = mix_at(state, budget=Budget(work=1500)), Payoffs(RULES, state.facts.layout, 0)

    def answered(mix):
        return payoffs.against(1, best_answer(RULES, state.view(1).seen, 1, mix, 1000), mix)

    assert sum(mix.values()) == pytest.approx(1)
    assert answered(mix) + 0.15 < min(answered({cards: 1}) for cards in list(mix)[:5])


def test_cards_laid_by_new_bots_with_one_memory_follow_one_mix(monkeypatch):
    mixes, laid = [], Counter()
    monkeypatch.setattr(programmes, "equilibrium", lambda *given: mixes.append(equilibrium(*given)) or mixes[-1])
    for seed in range(300):
        state = MEETING
        for card in range(5):
            state = state.play(hard(state.view(0), random.Random(5 * seed + card), BUDGET, Memory(7)), 0)
        laid[state.facts.programmes[0]] += 1
    mix = mixes[0].own
    assert len(laid) > 3 and set(laid) <= set(mix)
    assert all(laid[cards] / 300 == pytest.approx(odds, abs=0.08) for cards, odds in mix.items())
    hard(MEETING.view(0), random.Random(0), BUDGET, Memory(8))
    assert mixes[-1].own != mix


@pytest.mark.parametrize("budget", [Budget(), Budget(seconds=1e-9)])
def test_a_mix_is_found_in_the_tiny_game_and_with_no_time(budget):
    for state in (ludotheque.load("delta", preset="tiny").start(), position()):
        assert hard(state.view(0), random.Random(0), budget) in state.moves(0)


@pytest.mark.parametrize(("players", "level"), [(2, "random"), (4, "easy")])
def test_undoing_the_events_gives_each_earlier_round(players, level):
    start = ludotheque.load("delta", players=players, rounds=9).position("round 2; stones 13 15 7")
    states = [start, *(state for _, _, state in turns(start, [ludotheque.bot(level, 1)] * players))]
    last = [state for state in states if not state.outcome and not any(state.facts.programmes)][-1]
    expected = []
    for number in range(last.facts.round - 1, 1, -1):
        facts = [state.facts for state in states if state.facts.round == number]
        expected.append((number, facts[0].layout, facts[-1].programmes))
    recalled = partial(earlier_rounds, start.game.rules, last.view(0).seen)
    events = last.play("jump", 1).history(0)
    assert len(expected) >= 2 and list(recalled(events)) == expected
    # An earlier game, a late start, and a bot that sits in two seats.
    assert list(recalled(states[-1].history(0) + events)) == expected
    assert list(recalled(events[5 * players + 1 :])) == expected[:-1]
    assert list(recalled([event for event in events for _ in range(2)])) == []


class Answering:
    """Lays the likeliest answer to a plain player."""

    def choose(self, view):
        seen = view.seen
        if seen.slot:
            return ludotheque.bot("medium").choose(view)
        cards = next(iter(foreseen(RULES, seen.layout, seen.oya, view.seat, Belief(0, 1))))
        return cards[len(seen.known(view.seat))]


@pytest.mark.parametrize(
    ("rival", "habit"), [(ludotheque.bot("medium", 1), 0), (Answering(), 1), (ludotheque.bot("random", 1), None)]
)
def test_a_rivals_habit_is_learnt_from_its_rounds(rival, habit):
    last = round_starts(ludotheque.load("delta", rounds=5).start(), [ludotheque.bot("random", 2), rival])[-1]
    prior, belief = (belief_about(RULES, last.view(0).seen, 1, events) for events in ((), last.history(0)))
    assert [now > before for now, before in zip(belief, prior, strict=True)] == [habit == 0, habit == 1]


@pytest.mark.parametrize("belief", [Belief(0.8, 0), Belief(0, 0.8)])
def test_a_habit_that_is_believed_is_punished(belief):
    layout = MEETING.facts.layout
    payoffs, habit = Payoffs(RULES, layout, 0), foreseen(RULES, layout, 0, 1, belief)
    wary, trusting = (
        sum(odds * payoffs.against(0, cards, habit) for cards, odds in mix_at(MEETING, it).items())
        for it in (WARY, belief)
    )
    assert trusting > wary + 0.05


def test_the_benchmarks_against_a_checkout_run(monkeypatch):
    """This checkout stands in for the release."""
    monkeypatch.setenv(VARIABLE, str(Path(ludotheque.__file__).parents[2]))
    figures = [figure for name in ("release", "responder") for figure in BENCHMARKS.benchmarks[name].run(True)]
    assert [(figure.unit, "over 2 games" in figure.note) for figure in figures] == [("%", True)] * 3
    monkeypatch.setenv(VARIABLE, "nowhere")
    (figure,) = BENCHMARKS.benchmarks["release"].run(True)
    assert figure.met is None and VARIABLE in figure.note
