"""Jungle with most animals still in play, and two of them hungry."""

import ludotheque


def open_busy(player):
    state = ludotheque.load("jungle").position("l5t/1d5/2wp2e/3E3/1r2R2/c6/LW2P2/1C3D1/T6 w")
    player.load(state, ["person", "medium"]).next_turn()
    player.page.click("[data-square=d6]")
