"""The one source of chance in the rules, the same on every machine and Python version.

Use number `n` of a seed reads SHAKE-256 of the seed (16 bytes) and `n` (8 bytes), both little-endian, as a stream of
little-endian 64-bit words. A number below `k` is a word modulo `k`. A shuffle is Fisher and Yates's, from the last
place down to the second, one word a place. The cards seen in a game tell nothing of its seed.
"""

import random
import secrets
import struct
from collections.abc import Iterable
from hashlib import shake_256
from typing import Any, NamedTuple, TypeVar, cast

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted, say

SEED_BITS = 128
T = TypeVar("T")


class Chance(NamedTuple):
    """A seed and how often it was used. Each use returns its result and the chance that is left."""

    seed: int
    uses: int = 0

    @classmethod
    def redrawn(cls, rng: random.Random) -> "Chance":
        """New future chance, for a state sampled from a view."""
        return cls(as_random(rng).getrandbits(SEED_BITS))

    def below(self, bound: int) -> tuple[int, "Chance"]:
        return self._words(1)[0] % bound, Chance(self.seed, self.uses + 1)

    def shuffled(self, items: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        order = list(items)
        for place, word in zip(range(len(order) - 1, 0, -1), self._words(len(order)), strict=False):
            other = word % (place + 1)
            order[place], order[other] = order[other], order[place]
        return tuple(order), Chance(self.seed, self.uses + 1)

    def _words(self, count: int) -> tuple[int, ...]:
        stream = shake_256(self.seed.to_bytes(16, "little") + self.uses.to_bytes(8, "little"))
        return struct.unpack(f"<{count}Q", stream.digest(8 * count))


def as_random(rng: Any) -> random.Random:
    """Python's generator as it is, or else one seeded by a NumPy generator, by a number, or afresh for `None`."""
    if hasattr(rng, "getrandbits"):
        return cast(random.Random, rng)
    if callable(getattr(rng, "bytes", None)):
        return random.Random(rng.bytes(SEED_BITS // 8))
    if rng is None or hasattr(rng, "__index__"):
        return random.Random(checked_seed(rng))
    raise Error(say("rng", value=quoted(rng)))


def checked_seed(seed: object) -> int:
    """The seed that was asked for, or a fresh secret one for `None`."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    number = seed.__index__() if hasattr(seed, "__index__") and not isinstance(seed, bool) else -1
    if not 0 <= number < 1 << SEED_BITS:
        raise Error(say("seed", value=quoted(seed)))
    return number
