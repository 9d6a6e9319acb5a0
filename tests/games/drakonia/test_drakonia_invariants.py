"""What holds all through any game, and what a seat may not learn."""

import random
from collections import Counter

import pytest

import ludotheque
from ludotheque.games.drakonia.components.contents import CLASSES
from ludotheque.kit.registry import presenter_of
from tests.games.drakonia.staging import at, card, refused
from tests.support.games import play, viewers

EAGERNESS = {"enter": 8, "play": 30, "hide": 3, "exchange": 0.5, "retreat": 0.3, "retire": 0.2}


def busy_game(players, seed):
    """Random play that leans towards cards and spells, which plain random play seldom reaches."""
    rng, states = random.Random(seed), [ludotheque.load("drakonia", players=players, rounds=40).start(seed)]
    while (state := states[-1]).outcome is None:
        moves = [(move, seat) for seat in range(players) for move in state.moves(seat)]
        states.append(state.play(*rng.choices(moves, [EAGERNESS.get(move.verb, 1) for move, _ in moves])[0]))
    return states


@pytest.mark.parametrize("players", range(2, 7))
def test_heroes_and_cards_are_conserved_and_limits_hold(players):
    happened = set()
    for seed in range(6):
        start, *states = busy_game(players, seed)
        rules, retired = start.game.rules, Counter()
        deck = Counter(card for pile in start.facts.piles for card in pile)
        for state in states:
            facts = state.facts
            happened |= {event.kind for event in state.events}
            retired.update((e.data["seat"], e.data["hero"]["class"]) for e in state.events if e.kind == "retire")
            held = [held.card for hand in facts.hands for held in hand]
            assert Counter(held) + Counter(card for pile in facts.piles + facts.discards for card in pile) == deck
            assert max(map(len, facts.hands)) <= 4
            for seat in range(players):
                troop = Counter(hero.klass for hero in rules.troop(facts.road, seat) if hero)
                assert troop.total() <= (6, 5, 5, 4, 4)[players - 2] and min(facts.reserves[seat]) >= 0
                gone = [troop[klass] + retired[seat, klass] for klass in CLASSES]
                assert tuple(map(sum, zip(gone, facts.reserves[seat], strict=True))) == start.facts.reserves[seat]
            assert_sound_spells(rules, facts.road)
            assert state.outcome or (state.moves() and all(0 <= hero.space < 6 for hero in facts.road if hero))
    assert happened >= {"advance", "wound", "push", "heal", "swap", "hide", "unhide", "retire", "shuffle"}


def assert_sound_spells(rules, road):
    spells = [(place, hero.hidden_by) for place, hero in enumerate(road) if hero and hero.hidden_by is not None]
    assert len({mage for _, mage in spells}) == len(spells)
    for ward, mage in spells:
        assert road[mage] == ("mage", road[ward].space, False, None) and ward // rules.limit == mage // rules.limit


@pytest.mark.parametrize("players", [2, 6])
def test_every_move_of_a_busy_game_is_listed_or_refused_and_every_view_samples(players):
    rng, states = random.Random(0), busy_game(players, 1)
    presenter, space = presenter_of(states[0].game), list(states[0].game.rules.all_moves())
    for state in rng.sample(states[:-1], 80):
        assert all(refused(state, move) for move in set(space) - set(state.moves()))
        for seat in viewers(state.game):
            assert state.view(seat).sample(rng).view(seat) == state.view(seat)
            assert state.view(seat).sample(rng).moves()
            assert presenter.scene(state.view(seat)) and presenter.draw(state.view(seat), "fr")


def test_a_written_position_reads_back():
    for state in busy_game(3, 2)[:-1]:
        if state.facts.step == "start":
            again = state.game.position(state.position())
            assert again.position() == state.position()
            assert set(again.moves()) == set(state.moves())
            assert (again.facts.road, again.facts.reserves) == (state.facts.road, state.facts.reserves)
    with pytest.raises(ludotheque.Error, match="start of a turn"):
        at("").play("enter mage").position()


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("hello", "a clause looks like"),
        ("c1 mage 1", "“c1” is not one of: a1"),
        ("a1 elf 1", "“elf” is not one of"),
        ("a1 mage 6", "from 0 to 5"),
        ("a1 mage 1; a1 thief 1", "given twice"),
        ("a1 mage 1; a2 mage 1; a3 mage 1", "no more heroes"),
        ("hand a w1 w1 w1", "no more copies of w1"),
        ("hand a w1 w2 w3; hand a w4 w5", "4 cards at most"),
        ("hand ab w1", "“ab” is not one of"),
        ("discard w9", "“w9” is not one of"),
        ("round 0", "from 1 to 100"),
        ("a1 thief 1 hides a2; a2 thief 1", "only a visible mage"),
        ("a1 mage 1 hides b1; b1 thief 1", "only a visible mage"),
        ("a1 mage 1 hides a2; a2 mage 1 hides a1", "only a visible mage"),
    ],
)
def test_a_bad_position_names_its_fault(position, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        at(position)


def everything_told(state, seat):
    """The view, scene, drawing, events and every refusal that a seat gets."""
    presenter, view = presenter_of(state.game), state.view(seat)
    moves = [] if seat is None else [move for move in state.game.rules.all_moves() if move not in view.moves()]
    refusals = [refused(state, move, seat) for move in moves]
    events = [event.seen_by(seat) for event in state.events]
    return view, presenter.scene(view), presenter.draw(view, "en"), events, refusals


def test_states_that_differ_in_secrets_look_the_same():
    game, road = ludotheque.load("drakonia"), "a1 priest 1; a2 mage 1; b1 thief 1; hand b t1"
    first, second = game.position(f"{road}; hand a p2 w1", seed=1), game.position(f"{road}; hand a p3 w5", seed=2)
    steps = [("enter thief",) * 2, ("play p2", "play p3"), ("with a1",) * 2, ("advance a2", "advance b1")]
    drawn = [play(state, "enter thief", "draw warrior") for state in (first, second)]
    assert drawn[0].events[0].secret != drawn[1].events[0].secret
    pairs = [(first, second), drawn]
    for one, other in steps:
        first, second = first.play(one), second.play(other)
        pairs.append((first, second))
    for one, other in pairs:
        assert one.view(0) != other.view(0)
        for seat in (1, None):
            assert everything_told(one, seat) == everything_told(other, seat)


def test_the_hint_does_not_depend_on_a_rivals_faces():
    road = "a1 warrior 2; a2 mage 2; b1 warrior 2; b2 thief 2; hand a w1 m5"
    views = [at(f"{road}; hand b {cards}").view(0) for cards in ("w2 t1", "w6 t5")]
    assert len({ludotheque.bot("hard", seed=1, work=12).choose(view) for view in views}) == 1


def test_backs_show_the_class_and_turning_a_card_up_reveals():
    state = at("a1 priest 1; hand a p4 w1")
    assert [back.klass for back in state.view(1).backs[0]] == ["priest", "warrior"]
    assert play(state, "play p4", "with a1", "advance a1").events == ()
    assert card(state, "p4 a1 a1").events[0].reveals and state.play("exchange").events[0].reveals


def test_a_view_remembers_what_a_remade_pile_held():
    """Every priest card but one was face up, so the rival's is known even after they are shuffled."""
    state = at("discard " + "p1 p2 p3 p4 " * 3 + "p5 p5 p5; hand b p5").play("draw priest")
    samples = [state.view(0).sample(random.Random(seed)) for seed in range(20)]
    assert {sample.view(1).hand for sample in samples} == {("p5",)}
    assert len({sample.facts.piles for sample in samples}) == 20
