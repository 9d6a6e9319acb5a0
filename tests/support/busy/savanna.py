"""Master of the Savanna for six, with every animal still possible and a question in hand."""

import ludotheque


def open_busy(player):
    state = ludotheque.load("savanna", players=6, early=True).position("lion")
    player.load(state, ["easy", "person", "medium", "hard", "easy", "medium"]).next_turn()
    player.page.click("[data-question=above-1-red-crown]")
