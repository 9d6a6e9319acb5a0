"""How long a bot may think about one move."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from numbers import Integral, Real

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted, say


@dataclass(frozen=True, slots=True)
class Budget:
    """A cap in `seconds`, in `work` (each bot's own unit: nodes, playouts), or both.

    With `work` alone a bot never reads the clock, so its choice depends on its seed and nothing else.
    """

    seconds: float | None = None
    work: int | None = None

    def __post_init__(self) -> None:
        for name, value, kind in (("seconds", self.seconds, Real), ("work", self.work, Integral)):
            if value is not None and (
                isinstance(value, bool) or not isinstance(value, kind) or not 0 < value < math.inf
            ):
                raise Error(say("bot.budget", name=name, value=quoted(value)))

    def or_else(self, *, seconds: float | None = None, work: int | None = None) -> "Budget":
        """This budget, or the bot's own default if the user set no cap."""
        return Budget(seconds, work) if self.seconds is None and self.work is None else self

    def rounds(self) -> Iterator[int]:
        """Counts units of work until a cap is reached, and at least one."""
        deadline = None if self.seconds is None else time.perf_counter() + self.seconds
        for done in count():
            yield done
            if done + 1 == self.work or (deadline is not None and time.perf_counter() >= deadline):
                return
