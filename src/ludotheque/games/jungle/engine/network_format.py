"""The layout of the network's file, and the meaning of its scores. It needs neither NumPy nor Numba."""

from pathlib import Path

from ludotheque.games.jungle.rules.game import Jungle

SHIPPED = Path(__file__).with_name("network.bin")

HUNGRY, FORCED, ELEPHANT_TAKES_RAT, BANK_CAPTURES = 1, 2, 4, 8
OFF = 63
"""The square of an animal that has left. Nothing is reached from it, and nothing reaches it."""
WIDTH = 128
FLAGS, PHASES = 4, 4
FEATURE_ONE, OUTPUT_ONE = 255, 64
"""What stands for 1 in the sums, and in the outputs' weights."""
MOST_OUTPUT = 127
"""So that a weight times a clipped sum fits 16 bits, and the total 32."""
MOST_SCORE = 8_000
SCALE = 400
"""A score is so many times the logarithm of the odds of winning."""

SHAPES = {
    # By side (its own, then the other), rank and square as the animal's owner sees it. `OFF` has its row too.
    "features": (2, 8, OFF + 1, WIDTH),
    "flags": (FLAGS, WIDTH),
    # By whether captures are owed, phase, and side (to move, then waiting).
    "outputs": (2, PHASES, 2, WIDTH),
    "tempo": (2, PHASES),
    "places": (8, OFF + 1),
}
"""The file is these arrays one after the other, in little-endian 16-bit integers."""


def rule_flags(rules: Jungle) -> int:
    capture = {"hungry": HUNGRY, "forced": FORCED, "free": 0}[rules.capture]
    return capture | ELEPHANT_TAKES_RAT * rules.elephant_takes_rat | BANK_CAPTURES * rules.bank_captures
