"""The benchmark of checking a deck."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from itertools import cycle, islice
from pathlib import Path

from ludotheque import Error
from ludotheque.games.animals.cards import Deck
from ludotheque.games.animals.components.exports import FORMATS, deck_file
from ludotheque.games.animals.components.options import MOST_CARDS, default_deck
from ludotheque.kit.benchmarks import Benchmark, Benchmarks, Measurement
from ludotheque.kit.components import check


def checking(quick: bool) -> Iterator[Measurement]:
    """From the file to the report or the refusal. Each run has other ids, so that nothing is remembered."""
    usual = len(default_deck())
    with tempfile.TemporaryDirectory() as folder:
        for kind in FORMATS:
            path, times = Path(folder, f"deck.{kind}"), {}
            for size in (usual, MOST_CARDS, 10 * usual):
                runs = []
                for run in range(1 if quick else 5):
                    path.write_bytes(deck_file(_deck(size, f"{kind}{run}"), kind, "en"))
                    started = time.process_time()
                    with suppress(Error) if size > MOST_CARDS else nullcontext():
                        check(deck=path)
                    runs.append(time.process_time() - started)
                times[size] = 1000 * statistics.median(runs)
                if size <= MOST_CARDS:
                    yield Measurement(f"deck of {size} cards as {kind}, checked", times[size], "ms")
            met = times[size] <= 10 * times[usual]
            yield Measurement(
                f"deck of {size} cards as {kind}, refused", times[size], "ms", "under ten usual checks", met
            )


def _deck(size: int, mark: str) -> Deck:
    """The default cards over and over. Only the first of each keeps its role."""
    usual = default_deck()
    return tuple(
        card._replace(id=f"{mark}-{place}", role=card.role if place < len(usual) else "")
        for place, card in enumerate(islice(cycle(usual), size))
    )


BENCHMARKS = Benchmarks({"check": Benchmark(checking)})
