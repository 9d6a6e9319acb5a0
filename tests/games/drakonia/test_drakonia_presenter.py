"""What the board is told of a card before it is confirmed."""

import pytest

from ludotheque.kit.registry import presenter_of
from tests.games.drakonia.staging import at


@pytest.mark.parametrize(
    ("road", "verdict"),
    [
        ("a1 priest 5; b1 mage 5", "win"),
        ("a1 priest 5; b1 mage 5; b2 thief 1", "tie"),
        ("a1 priest 5; b1 mage 5; b2 thief 2", "lose"),
        ("a1 priest 5; b1 mage 5; b2 thief 2; c1 mage 4; c2 thief 3", "lose"),
        ("a1 priest 4; b1 mage 5", None),
    ],
)
def test_the_preview_of_a_last_card_tells_a_win_from_a_tie(road, verdict):
    state = at(f"{road}; hand a p4", players=3)
    for move in ("play p4", "with a1", "advance a1"):
        state = state.play(move)
    assert presenter_of(state.game).scene(state.view(0))["play"]["result"]["verdict"] == verdict
    assert verdict is None or f"ask.{verdict}" in state.game.rules.say.sentences("fr")
