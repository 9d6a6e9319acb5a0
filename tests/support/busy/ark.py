"""The Ark at level 2, with marks on all sides and every exception."""

import ludotheque
from ludotheque.games.ark.grid import PLACE_NAMES


def crowded(mode):
    """A shuffle in which the Scorpion has its truce and the Crocodile its prey."""
    game = ludotheque.load("ark", mode=mode)
    ids = game.start(seed=4).position().split()
    staged = {"b2": "scorpion", "c2": "meerkat", "b3": "fennec", "a2": "locust"}
    staged |= {"d7": "crocodile", "e7": "zebra", "d8": "impala", "d6": "oryx"}
    for place, card in staged.items():
        here, there = PLACE_NAMES.index(place), ids.index(card)
        ids[here], ids[there] = ids[there], ids[here]
    return game.position(" ".join(ids))


def open_busy(player):
    player.load(crowded("both").play("a1-f10")).next_turn()
