"""A hint's reason, in positions where the right one is known."""

import random

import pytest

import ludotheque
from ludotheque.games.delta.bots import hints, programmes
from ludotheque.games.delta.bots.equilibrium import equilibrium
from ludotheque.games.delta.bots.hints import advise, programme_reason, target_reason
from ludotheque.games.delta.bots.levels import hard
from ludotheque.games.delta.bots.programmes import LEAST_TO_MIX
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint
from tests.support.delta import ROAD, STONES, laid, position

ONE_GAP = f"{STONES}; planks white-15:white5 13-15:white2 12-13:white3 black-14:black5"
IDLE = "stone1 stone2 dragon-white move1 move2"


def hinted(state):
    moves, reason = hint(state.view(0), Budget(work=60))
    return moves, reason.render()


@pytest.mark.parametrize(
    ("text", "cards", "move", "reason"),
    [
        ("stones 12 13 14", "stone1 plank1", "stone 15", "Your way to the black village needs a stone on islet 15."),
        (STONES, "plank1 move1", "plank 5 white-15", "closes a gap on your way. There are 4 more to close."),
        (f"{ONE_GAP}; pawns 12-13 black", "plank1 move2", "plank 4 12-14", "closes the last gap"),
        (f"{ROAD}; pawns 13-15 black", "move1", "go 12-13", "From here, you are nearer to the black village."),
        (f"{ROAD}; pawns black-14 white-15", "move1", "go black", "and you win!"),
        (
            f"{ONE_GAP}; pawns 12-13 green; reserves - black1,black3,black4,black6",
            "remove plank1",
            "remove ",
            "you need it for a gap further on",
        ),
        ("stones 15; reserves white1,white2 -", "plank1", "plank 1 ", "one has to sink"),
    ],
)
def test_a_target_is_hinted_for_what_it_does_to_the_route(text, cards, move, reason):
    (given,), told = hinted(laid(position(text), cards, IDLE))
    assert given.startswith(move) and reason in told


@pytest.mark.parametrize(
    ("text", "card", "move", "reason"),
    [
        ("stones 7 12 13 18; pawns white red blue", "remove", "remove 7", "Player 2 needs this stone. Take it away!"),
        (
            f"{STONES} 7; planks green-7:red5; reserves white1,white2,white3,white4,white6 - -",
            "stone1",
            "stone 1",
            "spare",
        ),
        ("stones 1 2", "remove", "remove 1", "You have to play this card"),
    ],
)
def test_a_target_off_the_route_is_not_said_to_help(text, card, move, reason):
    state = laid(position(text, players=3), card)
    rules = state.game.rules
    assert reason in target_reason(rules, state.view(0).seen, 0, rules.parse(move)).render()


def test_a_plank_is_taken_from_the_rival_who_needs_it():
    state = laid(position("stones 7 1; planks green-7:red5", players=3), "remove")
    rules = state.game.rules
    reason = target_reason(rules, state.view(0).seen, 0, rules.parse("remove green-7"))
    assert reason.render() == "Player 2 needs this plank. Take it away!"


def test_a_programme_that_can_win_says_so():
    moves, told = hinted(position(f"{ROAD}; pawns black-14 green"))
    assert len(moves) == 5 and told == "These cards can take you all the way to the black village in this round!"


def test_a_dragon_is_explained_by_the_rival_that_it_stops():
    state = position("stones 7; planks green-7:red5; pawns white green-7 blue", players=3)
    moves, told = hinted(state)
    assert moves[0] == "card dragon-red"
    assert told == "Player 2 could cross in this round. Your dragon, card 1, is there to stop that."


@pytest.mark.parametrize(
    ("text", "own", "theirs", "reason"),
    [
        ("round 1", "stone2 plank2 move2 stone1 plank1", "jump move1 move2 plank1 stone1", "needs 4 stones"),
        (STONES, "plank2 move1 plank1 move2 stone1", "jump move1 move2 stone1 stone2", "has 5 gaps to close"),
        (
            ROAD,
            "stone1 move2 stone2 plank1 dragon-black",
            "stone1 stone2 jump dragon-white plank1",
            "Card 2 counts most: it brings",
        ),
        (
            f"{ROAD}; pawns green 12-14",
            "stone1 dragon-black stone2 jump plank1",
            "stone1 move2 stone2 dragon-white plank1",
            "Player 2 may well play “two steps” as card 2",
        ),
        (
            f"{ROAD}; pawns green white-15",
            "stone1 dragon-black stone2 jump plank1",
            "stone1 move1 stone2 dragon-white plank1",
            "Player 2 could cross in this round. Your dragon, card 2,",
        ),
    ],
)
def test_a_programme_is_explained_by_the_card_that_its_playouts_miss_most(text, own, theirs, reason):
    state, own, theirs = position(text), tuple(own.split()), tuple(theirs.split())
    assert reason in programme_reason(state.game.rules, state.view(0).seen, 0, own, [(own, theirs)]).render()


@pytest.mark.parametrize(("players", "work"), [(3, 30), (2, LEAST_TO_MIX)])
def test_the_hinted_programme_is_the_one_that_the_hard_bot_lays(players, work):
    state, budget, rng = ludotheque.load("delta", players=players).start(), Budget(work=work), random.Random(1)
    advice = advise(state.view(0), random.Random(1), budget)
    for move in advice.moves:
        assert hard(state.view(0), rng, budget) == move
        state = state.play(move, 0)
    assert state.to_move == tuple(range(1, players))


@pytest.mark.parametrize("own", [(), ("jump", "remove")])
def test_a_mixed_hint_and_its_reason_owe_nothing_to_the_rivals_cards(own):
    given = []
    for theirs in (["move1", "dragon-white"], ["remove", "stone2"]):
        state = position(f"{ROAD}; pawns 13-15 12-14")
        for seat, card in [*((0, it) for it in own), *((1, it) for it in theirs)]:
            state = state.play(card, seat)
        equilibrium.cache_clear()
        moves, reason = hint(state.view(0), Budget(work=LEAST_TO_MIX))
        given.append((moves, reason.render()))
    assert given[0] == given[1] and len(given[0][0]) == 5 - len(own)


def test_a_mixed_hints_reason_rests_on_the_programmes_that_the_bot_expected(monkeypatch):
    state, budget, used = position(f"{ROAD}; pawns 13-15 12-14"), Budget(work=LEAST_TO_MIX), []
    monkeypatch.setattr(programmes, "equilibrium", lambda *given: used.append(equilibrium(*given)) or used[-1])
    monkeypatch.setattr(hints, "programme_reason", lambda *given: given[-2:])
    cards, guesses = advise(state.view(0), random.Random(0), budget).reason
    assert cards in used[-1].own and {guess[1] for guess in guesses} <= set(used[-1].expected)
