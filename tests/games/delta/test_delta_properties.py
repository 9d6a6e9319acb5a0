"""What holds all through any game: the pieces' limits, and the programmes' secrecy."""

import random
from collections import Counter

import pytest

import ludotheque
from ludotheque.bots.playing import turns
from ludotheque.kit.registry import presenter_of
from tests.support.delta import laid, position
from tests.support.games import random_turns


def some_games(players):
    """Random play drowns planks and fills the river with stones; bots build bridges and crowd them."""
    for seed, falls in enumerate(("any", "moves")):
        start = ludotheque.load("delta", players=players, falls=falls, rounds=12).start(seed)
        yield [state for _, _, state in random_turns(start, random.Random(seed))]
        yield [state for _, _, state in turns(start, [ludotheque.bot("easy", seed)] * players)]


@pytest.mark.parametrize("players", range(2, 7))
def test_pieces_are_conserved_and_within_their_limits(players):
    for states in some_games(players):
        rules, sunk = states[0].game.rules, []
        river, box = rules.river, sorted((size, colour) for size in range(1, 7) for colour in rules.actions.homes)
        for state in states:
            view = state.view(None)
            planks = dict(view.planks)
            sunk += [(event.data["size"], event.data["colour"]) for event in state.events if event.kind == "sink"]
            assert sorted([*planks.values(), *sunk, *(plank for held in view.reserves for plank in held)]) == box
            loads = Counter(end for span in planks for end in river.ends[span] if end not in river.villages)
            assert set(loads) <= view.stones and max(loads.values(), default=0) <= 3
            for span, plank in planks.items():
                assert river.board.planks[plank.size - 1] >= river.width(span)
                assert not planks.keys() & river.crossing[span]
            for space, pawns in Counter(view.pawns).items():
                assert space in river.villages or (space in planks and pawns == 1)
            for held in view.reserves:
                assert len({plank.size for plank in held}) == len(held)
                assert len({plank.colour for plank in held}) <= 2
            for cards in state.facts.programmes:
                assert len(set(cards)) == len(cards) <= 5 and sum("dragon" in card for card in cards) <= 1
            assert view.actor is None or len(state.moves()) > 1


def all_that_is_told(state, seat):
    presenter, view = presenter_of(state.game), state.view(seat)
    refusals = []
    for move in state.game.rules.all_moves() if seat is not None else ():
        try:
            state.play(move, seat)
        except ludotheque.IllegalMove as refusal:
            refusals.append(str(refusal))
    events = [event.seen_by(seat) for event in state.events]
    lines = [presenter.narrate(event) for event in events]
    hint = view.moves() and ludotheque.bot("hard", seed=1, work=20).choose(view)
    return view, presenter.scene(view), presenter.draw(view, "en"), events, lines, refusals, hint


@pytest.mark.parametrize("seat", [None, 0])
def test_nothing_tells_an_unrevealed_card(seat):
    planning = [position().play(f"card {card}", 1) for card in ("jump", "dragon-white")]
    playing = [laid(position(), "stone1", f"stone2 {cards}") for cards in ("jump move1", "dragon-white plank2")]
    for one, other in (planning, playing, [state.play("stone 1") for state in playing]):
        assert one != other and one.view(1) != other.view(1)
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)


def test_a_win_leaves_the_later_cards_face_down():
    end = laid(position("stones 14; planks black-14:white5; pawns black-14 black"), "move1")
    assert end.outcome and end.view(0).programmes[1] == ("stone1", None, None, None, None)


def test_a_screen_that_needs_no_curtain_shows_no_secret_in_the_terminal():
    planning, playing = position().play("card jump", 0), laid(position(), "stone1 jump")
    presenter = presenter_of(playing.game)
    assert presenter.private(planning.view(0)) and "jump" in presenter.draw(planning.view(0), "en")
    assert not presenter.private(playing.view(0))
    assert presenter.draw(playing.view(0), "en") == presenter.draw(playing.view(None), "en")


def test_samples_redraw_the_hidden_cards():
    view, rng = laid(position(), "stone1", "stone2").view(0), random.Random(0)
    drawn = {view.sample(rng).facts.programmes[1] for _ in range(60)}
    assert {cards[0] for cards in drawn} == {"stone2"} and len({cards[1] for cards in drawn}) == 8


def test_neither_the_listed_moves_nor_the_refusals_tell_whether_a_plank_fits():
    board = ludotheque.load("delta").components["board"]
    short = {**board, "planks": [1, 2, 3, 4, 5, 490]}
    states = [
        laid(position("stones 12 13 15; reserves white2,white5 -", board=board), "plank1") for board in (board, short)
    ]
    assert states[0].moves() == states[1].moves()
    assert all_that_is_told(states[0], 0)[5] == all_that_is_told(states[1], 0)[5]
    assert [state.play("plank 2 12-13").events[0].kind for state in states] == ["plank", "sink"]
