"""The hard bot's simulations agree with the rules, and its races keep to their budget."""

import random

import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import turns
from ludotheque.core.events import silently
from ludotheque.games.delta.bots import simulation
from ludotheque.games.delta.bots.aiming import Aiming
from ludotheque.games.delta.bots.equilibrium import equilibrium
from ludotheque.games.delta.bots.plans import variants
from ludotheque.games.delta.bots.routes import DETOUR, STONE, routes_at
from ludotheque.games.delta.bots.search import race
from tests.support.delta import ROAD, position


def by_the_rules(rules, facts, start):
    """The layout at the end of the round, with each card aimed as in a simulation that remembers nothing."""
    while facts.actor is not None:
        card = facts.programmes[facts.actor][facts.slot - 1]
        move = Aiming(rules.actions, start).move(facts.layout, facts.actor, card)
        assert move in facts.moves
        facts = rules.apply(facts, facts.actor, move, silently)
    return facts.layout


def any_programmes(rules, rng):
    programmes = [()] * rules.players
    for seat in [*range(rules.players)] * 5:
        programmes[seat] += (rng.choice(rules.next_cards(seat, programmes[seat])),)
    return tuple(programmes)


@pytest.mark.parametrize(("players", "falls", "memory"), [(2, "any", 20_000), (3, "moves", 20_000), (5, "any", 7)])
def test_a_simulation_ends_where_the_rules_would(players, falls, memory, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_NODES", memory)
    start, rng = ludotheque.load("delta", players=players, falls=falls).start(), random.Random(players)
    rules, crossings = start.game.rules, 0
    for _, _, state in turns(start, [ludotheque.bot("medium", seed=players)] * players):
        facts = state.facts
        simulated = simulation.Simulation(rules, facts.layout, rules.oya(facts.round))
        if facts.actor is not None:
            seen = state.view(facts.actor).seen
            for move in rng.sample(facts.moves, 2):
                end = simulated.rest_of_round(facts.programmes, seen, move)
                assert end.layout == by_the_rules(rules, rules.apply(facts, facts.actor, move, silently), facts.layout)
                crossings += 1.0 in simulated.odds(end)
        elif not state.outcome and not any(facts.programmes):
            for programmes in [any_programmes(rules, rng) for _ in range(15)] * 2:
                first = rules.turn_up_first(facts.layout, facts.round, programmes, silently)
                end = simulated.whole_round(programmes)
                assert end.layout == by_the_rules(rules, first, facts.layout)
    assert crossings


def test_a_route_is_priced_with_the_stones_and_pawns_of_the_layout_in_hand():
    first = position("stones 15 13; planks white-15:white5 13-15:white2; pawns white 13-15")
    later = position("stones 15 13 12; planks white-15:white5 13-15:white2; pawns white black").facts.layout
    actions = first.game.rules.actions
    cost = Aiming(actions, first.facts.layout).costs(later)[0]
    assert cost == pytest.approx(routes_at(actions, later)[0].cost)
    assert cost == pytest.approx(routes_at(actions, first.facts.layout)[0].cost - STONE - DETOUR)


def test_two_steps_from_the_last_plank_cross():
    state = position(f"{ROAD}; pawns black-14 black")
    cards = ("move2", "stone1", "stone2", "plank1", "plank2"), ("stone1", "stone2", "remove", "move2", "move1")
    simulated = simulation.Simulation(state.game.rules, state.facts.layout, 0)
    assert simulated.odds(simulated.whole_round(cards)) == [1, 0]


def test_variants_are_legal_programmes_that_keep_the_cards_laid():
    rules, cards = ludotheque.load("delta", players=3).rules, ("stone2", "dragon-red", "plank1", "move1", "jump")
    found = list(variants(rules, 0, cards, 1))
    # Six swaps; six longer moves; four other actions in each of four slots; the other dragon in place of this one.
    assert len(set(found)) == len(found) == 6 + 6 + 4 * 4 + 1 and cards not in found
    for other in found:
        assert other[0] == "stone2" and all(other[slot] in rules.next_cards(0, other[:slot]) for slot in range(5))


@pytest.mark.parametrize(("work", "finalists"), [(1, [0]), (14, [2, 1, 0]), (40, [9, 8, 7]), (500, [24, 23, 22])])
def test_a_race_keeps_to_its_work_and_leaves_out_the_options_that_it_cannot_afford(work, finalists):
    tried = []
    assert race(range(25), tuple, lambda option, _: tried.append(option) or option, Budget(work=work)) == finalists
    assert work // 3 <= len(tried) <= work


def test_a_race_that_is_out_of_time_meets_one_guess():
    tried = []
    race(range(5), tuple, lambda option, _: tried.append(option) or 0, Budget(1e-9, 1000))
    assert tried == [0, 1, 2, 3, 4]


def test_what_a_simulation_remembers_changes_no_choice():
    view = position(f"{ROAD}; pawns 13-15 black").view(0)

    def choices():
        equilibrium.cache_clear()
        return [ludotheque.bot("hard", seed, work=500).choose(view) for seed in range(3)]

    simulation.simulation_at.cache_clear()
    assert choices() == choices()
