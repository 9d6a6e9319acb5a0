"""The search in plain Python, which plays while the engine compiles."""

import random
from functools import partial, reduce

import pytest

import ludotheque
from ludotheque.bots.duels import duel
from ludotheque.games.jungle.bots.levels import BOTS
from ludotheque.games.jungle.bots.plain_search import plain_lines
from ludotheque.kit import Budget, coach
from ludotheque.kit.levels import Bot, levels_of
from tests.support.jungle import RULE_SETS, at, crowded, rule_set_id


def lines(state, count=1, work=400, **settings):
    return plain_lines(state.view(state.to_move[0]), Budget(work=work), random.Random(0), count, **settings)


def wins_within(state, seat, plies):
    if state.outcome or not plies:
        return bool(state.outcome) and state.outcome.winners == (seat,)
    return (any if seat in state.to_move else all)(
        wins_within(state.play(move), seat, plies - 1) for move in state.moves()
    )


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_lines_are_legal_and_a_short_win_is_reported_only_if_the_rules_confirm_it(options):
    game, rng, proofs = ludotheque.load("jungle", **options), random.Random(1), 0
    for state in (crowded(game, rng) for _ in range(40)):
        if state.outcome is None:
            seat, (found,) = state.to_move[0], lines(state, work=150)
            reduce(ludotheque.State.play, found.line, state)
            if (plies := found.plies_to_win) and abs(plies) <= 4:
                assert wins_within(state, seat if plies > 0 else 1 - seat, abs(plies))
                proofs += 1
    assert proofs


def test_it_sees_the_den_a_hungry_animal_an_intruder_and_an_ambush():
    assert lines(at("Td6 cg9"))[0].plies_to_win == 5
    assert str(lines(at("La1 Eg1 Dd3 ca2 eg9 la9"))[0].line[0]) == "a1a2"
    assert str(lines(at("Cc2 La5 rd2 ta6 cg9", capture="free"), work=1)[0].line[0]) == "c2d2"
    assert str(lines(at("Td6 Cg1 ld8 cg9"))[0].line[0]) != "d6d7"


def test_the_best_lines_differ_and_keep_to_their_work():
    found = lines(ludotheque.load("jungle").start(), 3, 500)
    assert len({result.line[0] for result in found}) == 3 and found[0].nodes <= 500 + 25
    assert [result.score for result in found] == sorted((result.score for result in found), reverse=True)
    cornered = at("Ca1 cg9")
    assert len(lines(cornered, 3)) == len(cornered.moves()) == 2


def test_every_level_above_easy_has_a_fallback_that_beats_easy():
    assert set(BOTS.fallbacks) == set(levels_of("jungle")[2:])
    plain = partial(Bot, "medium", budget=Budget(work=200), fallback=True)
    assert duel(ludotheque.load("jungle").start(0), plain, partial(ludotheque.bot, "easy"), 4).share >= 75


def test_the_coach_explains_a_mistake_with_it():
    review = coach.review_move(at("Td6 Cg1 ld8 cg9"), "d6d7", fallback=True)
    assert review.grade == "mistake" and "lion" in str(review.reasons[0].text).lower()
    state = at("Td6 cg9")
    (line,) = coach.best_lines(state, 1, coach.Effort.CAREFUL, fallback=True)
    assert line.forecast == (0, 5, False) and reduce(ludotheque.State.play, line.moves, state).outcome.winners == (0,)
