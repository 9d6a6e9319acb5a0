import hashlib
from collections import Counter

import pytest

import ludotheque
from ludotheque.core.chance import Chance


def test_the_generator_is_pinned():
    """Every stored game depends on these values: they never change."""
    order, chance = Chance(7).shuffled(range(10))
    assert order == (9, 4, 7, 1, 6, 8, 5, 2, 0, 3)
    assert chance.below(1000) == (418, Chance(7, 2))


def test_the_generator_is_the_documented_one():
    seed = 2**128 - 1
    stream = hashlib.shake_256(b"\xff" * 16 + b"\x03" + bytes(7)).digest(8)
    assert Chance(seed, 3).below(97)[0] == int.from_bytes(stream, "little") % 97


def test_every_order_is_equally_likely():
    counts = Counter(Chance(seed).shuffled("abcd")[0] for seed in range(12_000))
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 50


@pytest.mark.parametrize("seed", [-1, 2**128, 10**5000, 1.5, "7", True], ids=type)
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ludotheque.Error, match="A seed is a whole number"):
        ludotheque.load("babylon").start(seed=seed)
