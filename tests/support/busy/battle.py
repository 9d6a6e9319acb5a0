"""The Great Battle for four, just as two battles break out."""

from tests.support.battle import revealed

TOPS = ("lion", "cheetah", "honey-badger", "golden-cat")


def open_busy(player):
    player.load(revealed(*TOPS)).next_turn()
