"""Babylon with the most tiles that it allows, and a stack in hand."""

import ludotheque
from tests.support.games import play


def open_busy(player):
    state = play(ludotheque.load("babylon", tiles=[3] * 8).start(0), "1-4", "7-10", "4-10", "13-16")
    player.load(state, ["person", "easy"]).next_turn()
    player.page.click("[data-place='2']")
