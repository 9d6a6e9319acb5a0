"""The bots keep useful cards, watch the discards and shed jokers in time."""

import random

import pytest

import ludotheque
from ludotheque.bots.playing import play_out
from ludotheque.games.rummy.bench import BENCHMARKS
from ludotheque.games.rummy.bots.evaluation import HandEvaluator

GAME = ludotheque.load("rummy", deals=1)
THINKERS = ["medium", "hard"]


def turn(level, text, seed=0):
    """The moves of seat 0's turn, and the state after it."""
    state, bot, moves = GAME.position(text), ludotheque.bot(level, seed), []
    while state.to_move == (0,):
        moves.append(str(bot.choose(state.view(0))))
        state = state.play(moves[-1])
    return moves, state


@pytest.mark.parametrize("level", THINKERS)
def test_the_top_discard_is_taken_only_if_it_helps(level):
    assert turn(level, "jackal lion hare / okapi oryx; discards elephant")[0][0] == "take"
    assert turn(level, "jackal lion hare / okapi oryx; discards crocodile")[0][0] == "take"
    assert turn(level, "jackal lion cheetah / okapi oryx; discards leopard")[0][0] == "draw"


@pytest.mark.parametrize("level", THINKERS)
def test_cards_near_a_meld_are_kept(level):
    assert turn(level, "viper jackal jerboa / okapi oryx zebra impala; discards owl; drawn")[0] == ["discard jerboa"]


@pytest.mark.parametrize("level", THINKERS)
def test_a_joker_is_taken_back_to_go_out(level):
    moves, state = turn(level, "lion snail hare / okapi oryx; meld 0 power jackal crocodile elephant; drawn")
    assert "swap lion crocodile" in moves and state.outcome.winners == (0,)


@pytest.mark.parametrize("level", THINKERS)
def test_a_joker_is_shed_when_a_rival_is_about_to_go_out(level):
    text = "crocodile snail jerboa parrot / okapi; meld 0 power zebra viper jackal; discards lion; drawn"
    assert "crocodile" not in turn(level, text)[1].facts.hands[0]


def test_hard_goes_out_where_medium_lays_its_longest_meld():
    text = "zebra ostrich mandrill viper jackal giraffe / oryx; meld 1 power snail hare impala; drawn"
    assert turn("hard", text)[1].outcome.winners == (0,)
    assert turn("medium", text)[1].outcome is None


def test_hard_does_not_discard_what_the_last_card_of_a_rival_waits_for():
    text = "lion cheetah jerboa / okapi; meld 1 power zebra viper jackal; discards owl; drawn"
    assert turn("hard", text)[0] == ["discard jerboa"]


def test_easy_overlooks_melds_but_never_throws_a_joker_away():
    text = "jackal lion elephant crocodile snail parrot / okapi oryx; discards owl; drawn"
    turns = [turn("easy", text, seed)[0] for seed in range(40)]
    assert 15 < sum(moves[0].startswith("meld") for moves in turns) < 38
    assert not any(moves[0] == "discard crocodile" for moves in turns)


def test_the_hard_bots_count_of_dead_cards_matches_a_plain_search():
    book, rng = GAME.rules.book, random.Random(0)

    def fewest_dead(hand):
        return min([hand.bit_count(), *(fewest_dead(hand ^ book.mask(cards)) for _, cards in book.layable(hand))])

    for _ in range(60):
        *hand, drawn = rng.sample([*book.card][20:56], 8)
        evaluator = HandEvaluator(book, book.mask(hand), ())
        assert evaluator.remainder().dead == fewest_dead(book.mask(hand))
        assert evaluator.after_drawing(book.bit[drawn]).dead == fewest_dead(book.mask([*hand, drawn]))


@pytest.mark.parametrize("options", [{"players": 4}, {"players": 3, "melds": "any"}, {"runs": "territory"}], ids=str)
def test_every_level_plays_whole_deals(options):
    game = ludotheque.load("rummy", deals=2, **options)
    for level in ("easy", "medium", "hard"):
        end = play_out(game.start(1), [ludotheque.bot(level, seat, work=3) for seat in range(game.players)])
        assert [score.reason for score in end.facts.sheet] == ["out", "out"]


def test_the_benchmarks_run():
    assert all(list(benchmark.run(True)) for benchmark in BENCHMARKS.benchmarks.values())
