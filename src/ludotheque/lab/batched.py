"""Gymnasium's vector API over a game's compiled `Batch`, against the random bot."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ludotheque.core.errors import Error
from ludotheque.kit.batch import IN_PLAY, NO_ACTION, Batch, Flags, Numbers
from ludotheque.lab import say
from ludotheque.lab.arrays import Array
from ludotheque.lab.batched_choices import draw, fill_masks, random_replies
from ludotheque.lab.encoding import payoffs
from ludotheque.lab.single_agent import ILLEGAL, ILLEGAL_REWARD, MOST_DEALS, SingleAgentEnv, warn_of_illegal_action
from ludotheque.lab.vector import check_in_play, checked_actions, games_to_reset, seeds_for


class BatchedVectorEnv(VectorEnv[Array, Any, Any]):
    """It answers as a `PlainVectorEnv` of environments like `single` would, but draws its chance in its own way."""

    def __init__(self, single: SingleAgentEnv, batch: Batch, autoreset_mode: AutoresetMode, copy: bool) -> None:
        self.num_envs = size = len(batch.turns)
        self.autoreset_mode, self.copy, self.metadata = autoreset_mode, copy, {"autoreset_mode": autoreset_mode}
        self.single_observation_space, self.single_action_space = single.observation_space, single.action_space
        self.observation_space = batch_space(single.observation_space, size)
        self.action_space = batch_space(single.action_space, size)
        self._batch, self._seat_choices = batch, np.array(single.seats, np.int64)
        self._shape: tuple[int, ...] = single.observation_space.shape or ()
        self._games, self._seats = np.arange(size), np.zeros(size, np.int64)
        self._streams = np.random.default_rng().integers(1 << 63, size=size)
        self._masks = np.ones((size, len(single.action_masks())), np.bool_)
        self._over: Flags | None = None
        self._kept: Array | None = None
        # By ending: the batch's outcomes, then an illegal action, and last, so that `IN_PLAY` finds it, none.
        outcomes = batch.outcomes
        self._illegal = len(outcomes)
        self._rewards = np.array([*(payoffs(it, 2) for it in outcomes), [ILLEGAL_REWARD] * 2, [0.0] * 2])
        self._reasons = np.array([*(it.reason for it in outcomes), ILLEGAL, None], object)
        self._truncates = np.array([*(it.truncated for it in outcomes), False, False])

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        seeds, games = seeds_for(seed, self.num_envs), games_to_reset(options, self.num_envs, self._over)
        for game in games.nonzero()[0]:
            if seeds[game] is not None:
                self._streams[game] = np.random.SeedSequence(seeds[game]).generate_state(1, np.uint64)[0] >> 1
        self._start(games)
        self._over = ~games if self._over is None else self._over & ~games
        return self._observe(self._over), self._info(games)

    def step(self, actions: Any) -> tuple[Array, Any, Flags, Flags, dict[str, Any]]:
        check_in_play(self._over, self.autoreset_mode)
        assert self._over is not None
        actions = checked_actions(actions, *self._masks.shape)
        endings = self._play(actions, self._over)
        self._start(self._over)
        over, truncated = endings != IN_PLAY, self._truncates[endings]
        rewards, observations = self._rewards[endings, self._seats], self._observe(over)
        everyone, terminated = np.ones_like(over), over & ~truncated
        reasons = {"reason": self._reasons[endings], "_reason": over.copy()} if over.any() else {}
        if not reasons or self.autoreset_mode is not AutoresetMode.SAME_STEP:
            self._over = over
            return observations, rewards, terminated, truncated, self._info(everyone) | reasons
        last = np.full(self.num_envs, None, object)
        for game in over.nonzero()[0]:
            last[game] = observations[game].copy()
        final = {"final_obs": last, "_final_obs": over, "final_info": self._info(over) | reasons, "_final_info": over}
        self._start(over)
        return self._observe(self._over), rewards, terminated, truncated, self._info(everyone) | final

    def action_masks(self) -> Flags:
        """Game × action: true if it is legal. A game that has ended allows all."""
        return self._masks.copy()

    def _play(self, actions: Numbers, over: Flags) -> Numbers:
        """The agent's moves and the replies, in the games that are not over. Gives how each of them ended."""
        allowed = self._masks[self._games, actions]
        moving = allowed & ~over
        self._batch.play(np.where(moving, actions, NO_ACTION))
        self._reply(moving)
        endings = np.where(moving, self._batch.endings, IN_PLAY)
        if not allowed.all():
            warn_of_illegal_action()
            endings[~allowed] = self._illegal
        return endings

    def _reply(self, games: Flags) -> None:
        batch = self._batch
        waiting = games & (batch.turns != self._seats)
        batch.play(random_replies(self._streams, waiting, batch.legal, batch.counts))

    def _start(self, games: Flags) -> None:
        for _ in range(MOST_DEALS):
            if not games.any():
                return
            draw(self._streams, games, self._seat_choices, self._seats)
            self._batch.restart(games)
            self._reply(games)
            games = games & (self._batch.endings != IN_PLAY)
        raise Error(say("adapters.no_turn", seat=int(self._seats[games.argmax()])))

    def _observe(self, over: Flags) -> Array:
        """Without `copy`, one array is kept up to date. It goes out read-only, since only its changes are written."""
        rows = np.empty((self.num_envs, prod(self._shape)), np.float32) if self._kept is None else self._kept
        self._batch.observe(self._seats, rows, rows is self._kept)
        fill_masks(self._masks, over, self._batch.legal, self._batch.counts)
        self._kept, observations = None if self.copy else rows, rows.reshape(-1, *self._shape)
        observations.flags.writeable = self.copy
        return observations

    def _info(self, games: Flags) -> dict[str, Any]:
        """Gymnasium pairs each entry with the games for which it holds."""
        masks, seats = self._masks.view(np.int8).copy(), self._seats.copy()
        return {"action_mask": masks, "_action_mask": games.copy(), "seat": seats, "_seat": games.copy()}
