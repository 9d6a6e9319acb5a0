"""Gymnasium's vector API over plain environments, and the checks of input that the batched one shares."""

from typing import Any, cast

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from ludotheque.core.chance import SEED_BITS, checked_seed
from ludotheque.core.errors import Error, MalformedMove
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import quoted
from ludotheque.kit.batch import Flags, Numbers
from ludotheque.lab import say

MOST_ENVS = 1_000_000


class PlainVectorEnv(SyncVectorEnv):
    """Steps one game after another. Bad input is refused before the first, so that none has moved."""

    _over: Flags | None = None

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        seeds, games = seeds_for(seed, self.num_envs), games_to_reset(options, self.num_envs, self._over)
        self._over = ~games if self._over is None else self._over & ~games
        return super().reset(seed=seeds, options={"reset_mask": games})

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        check_in_play(self._over, self.autoreset_mode)
        choices = int(cast("Discrete[np.int64]", self.single_action_space).n)
        stepped = super().step(checked_actions(actions, self.num_envs, choices))
        self._over = stepped[2] | stepped[3]
        return stepped

    def action_masks(self) -> Flags:
        """Game × action: true if it is legal. A game that has ended allows all."""
        return np.array(self.call("action_masks"))


def checked_size(num_envs: object) -> int:
    size = whole_number(num_envs)
    if size is None or not 1 <= size <= MOST_ENVS:
        raise Error(say("adapters.num_envs", value=quoted(num_envs), most=MOST_ENVS))
    return size


def checked_autoreset(mode: object) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        modes = ", ".join(known.value for known in AutoresetMode)
        raise Error(say("adapters.autoreset_mode", value=quoted(mode), modes=modes)) from None


def seeds_for(seed: Any, size: int) -> list[int | None]:
    """One seed gives the games that one and those after it. `None` leaves a game's chance to go on."""
    if seed is None:
        return [None] * size
    if not isinstance(seed, list | tuple | range) and np.ndim(seed) == 0:
        first = checked_seed(seed)
        return [(first + game) % (1 << SEED_BITS) for game in range(size)]
    if len(seed) != size:
        raise Error(say("adapters.seeds", count=size))
    return [None if own is None else checked_seed(own) for own in seed]


def games_to_reset(options: dict[str, Any] | None, size: int, over: Flags | None) -> Flags:
    """Those of the option `reset_mask`, or all. `over` is `None` until the first reset, which must take all."""
    games = np.array((options or {}).get("reset_mask", np.ones(size, np.bool_)))
    if games.shape != (size,) or games.dtype != np.bool_ or not games.any():
        raise Error(say("adapters.reset_mask", count=size))
    if over is None and not games.all():
        raise Error(say("adapters.reset"))
    return games


def check_in_play(over: Flags | None, mode: AutoresetMode) -> None:
    if over is None or (mode is AutoresetMode.DISABLED and over.any()):
        raise Error(say("adapters.reset"))


def checked_actions(actions: object, size: int, choices: int) -> Numbers:
    try:
        numbers = np.asarray(actions)
    except ValueError:
        numbers = np.empty(0)
    if numbers.shape != (size,) or numbers.dtype.kind not in "iu" or numbers.min() < 0 or numbers.max() >= choices:
        raise MalformedMove(say("adapters.actions", count=size, last=choices - 1))
    return numbers.astype(np.int64, copy=False)
