"""The Road to Drakonia for six, with every troop out and a full hand."""

from tests.games.drakonia.staging import at

CROWD = """
a1 warrior 2; a2 mage 2 hides a3; a3 thief 2; a4 priest 2; b1 warrior 2; b2 thief 2 wounded; b3 mage 2; b4 priest 0
c1 mage 2 hides c2; c2 priest 2 wounded; c3 thief 2; c4 warrior 4; d1 priest 2; d2 priest 3; d3 warrior 1; d4 thief 0
e1 mage 2; e2 mage 3 wounded; e3 thief 1; e4 warrior 0; f1 thief 2; f2 thief 3; f3 mage 5; f4 priest 0 wounded
hand a w4 t1 p2 m5; hand b w1 w2; hand c m1 t2 t3 p1; hand e p5; hand f t7 t7; discard w7 w7 p3 m2; round 9
"""


def open_busy(player):
    player.load(at(CROWD, players=6), ["person", *["easy"] * 5]).next_turn()
