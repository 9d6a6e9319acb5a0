"""A hint's promise is kept, and the coach blames no swap that a hint suggests."""

import pytest

import ludotheque
from ludotheque.games.ark.hints import judge
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint


@pytest.mark.parametrize("options", [{"mode": "both"}, {"preset": "small"}], ids=str)
def test_following_the_hints_keeps_their_promises(options):
    state, promised = ludotheque.load("ark", **options).start(2), []
    while not state.outcome:
        (move,), reason = hint(view := state.view(0), Budget(work=8))
        assert judge(view, [state.game.rules.parse(move)]) is None
        state = state.play(move)
        if reason.key == "hint.fewer":
            assert reason.values["conflicts"].values["count"] == len(view.conflicts) - len(state.conflicts)
            promised.append(view.swaps + reason.values["swaps"].values["count"])
    assert reason.key == "hint.peace" and state.outcome.scores[0] <= min(promised)
