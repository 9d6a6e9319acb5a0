"""A hint promises a win only when there is one, and counts the opponent's ways to go wrong otherwise."""

from functools import cache

import pytest

import ludotheque
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint


@cache
def wins(state):
    return any(not wins(state.play(move)) for move in state.moves())


@pytest.mark.parametrize("fallback", [False, True])
def test_each_reason_is_true_by_the_plain_rules(fallback):
    start, told = ludotheque.load("babylon", tiles=[2, 2, 2]).start(0), set()
    for state in [start, *map(start.play, start.moves()[::4])]:
        while not state.outcome:
            (move,), reason = hint(state.view(state.to_move[0]), Budget(), fallback)
            assert reason.key.startswith("coach.merit") == wins(state)
            state = state.play(move)
            told.add(reason.key)
            if reason.key == "hint.traps":
                traps = [wins(state.play(reply)) for reply in state.moves()]
                assert (reason.values["count"], reason.values["replies"]) == (sum(traps), len(traps))
    assert told >= {"coach.merit.ends", "hint.traps"}
