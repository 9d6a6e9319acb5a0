"""The coach's verdicts against the plain rules, and the stacks that its editor accepts."""

from functools import reduce

import pytest

import ludotheque
from ludotheque.bots.playing import turns
from ludotheque.games.babylon import analysis
from ludotheque.games.babylon.lookahead import WIN, forced_result
from ludotheque.kit import coach
from ludotheque.kit.coach import Effort


def wins(state):
    return forced_result(state.game.rules, state.facts, 12, {}) == WIN


@pytest.mark.parametrize("seed", range(4))
def test_lines_end_as_their_verdicts_say_and_a_thrown_win_is_a_mistake(seed):
    before = ludotheque.load("babylon", tiles=(3, 3, 2)).start(0)
    for seat, move, after in turns(before, [ludotheque.bot("random", seed)] * 2):
        analysis.check(after)
        lines = coach.best_lines(before, 3, Effort.CAREFUL)
        assert lines[0].won_by(seat) == wins(before)
        for line in lines:
            assert reduce(ludotheque.State.play, line.moves, before).outcome.winners == (line.forecast.winner,)
        lesson = coach.review_move(before, str(move))
        assert (lesson.grade == "hopeless") == (not wins(before))
        if wins(before) and wins(after):
            assert lesson.grade == "mistake" and not wins(before.play(lesson.better.moves[0]))
            assert all(reason.text.render(language) for reason in lesson.reasons for language in ("en", "fr"))
        before = after


def test_the_reasons_name_the_stacks():
    state = ludotheque.load("babylon", tiles=(3, 1)).position("aa a b")
    fault, merit = coach.review_move(state, "2-3").reasons
    assert str(fault.text) == "Then Player 1 puts the red 2 on the red 2, and nothing can move any more."
    assert str(merit.text).endswith("nothing can move any more!") and merit.plies == 1


def test_a_stack_that_no_moves_can_build_is_refused():
    game = ludotheque.load("babylon", tiles=(2, 1, 1))
    analysis.check(game.position("abca"))
    with pytest.raises(ludotheque.Error, match="stack 2"):
        analysis.check(game.position("a abc"))
