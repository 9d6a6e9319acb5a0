"""A hint tells what happens in the line that the search chose, with the engine and without it."""

import pytest

import ludotheque
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint


@pytest.mark.parametrize("fallback", [False, True])
@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("r6/3W3/7/7/7/7/7/7/R6 w", "The white wolf enters the den, and wins!"),
        ("e5r/7/7/7/7/7/7/c6/L5R w", "The white lion eats the black cat!"),
        ("e5r/d5c/7/7/7/7/l6/T6/2E1DCL w", "The white tiger gets away before the black lion can eat it."),
        ("r6/7/7/7/7/7/7/3l3/R6 w", "The game looks lost. Moving the white rat holds out longest."),
    ],
)
def test_the_reason_of_a_hint(position, reason, fallback):
    view = ludotheque.load("jungle", preset="classic").position(position).view(0)
    assert str(hint(view, Budget(work=3000), fallback).reason) == reason
