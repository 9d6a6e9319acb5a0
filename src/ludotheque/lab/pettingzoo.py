"""Every game that has an encoding, as a PettingZoo environment of the turn-based (AEC) kind."""

import random
from typing import Any

import numpy as np

from ludotheque.core.chance import SEED_BITS, checked_seed
from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.core.state import State
from ludotheque.kit.registry import load, presenter_of
from ludotheque.lab.encoding import encoding_of, missing_extra, payoffs, say

try:
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise missing_extra("pettingzoo", error) from error

RENDER_MODES = ("ansi", "human")


def env(game_id: str, /, render_mode: str | None = None, **options: object) -> Any:
    """A game under the options that `ludotheque.load` takes. It refuses to be used before `reset`."""
    return OrderEnforcingWrapper(Environment(game_id, render_mode, **options))


class Environment(AECEnv):  # type: ignore[misc]
    """Seats that act at once take their turns from the lowest, and each sees only its own view."""

    game_state: State

    def __init__(self, game_id: str, /, render_mode: str | None = None, **options: object) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise Error(say("adapters.render_mode", value=quoted(render_mode), modes=", ".join(RENDER_MODES)))
        self.game, self.render_mode = load(game_id, **options), render_mode
        self.metadata = {"name": f"ludotheque_{game_id}", "render_modes": [*RENDER_MODES], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = random.Random()
        encoding = encoding_of(self.game)
        actions = len(encoding.moves)
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as `game.start(seed)` does, and fixes the deals of the resets without one that follow."""
        if seed is None:
            seed = self._seeds.getrandbits(SEED_BITS)
        else:
            self._seeds.seed(checked_seed(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._arrive(self.game.start(seed))

    def observe(self, agent: str) -> dict[str, Any]:
        view, encoding = self.game_state.view(self._seats[agent]), encoding_of(self.game)
        moves = view.moves() if agent == self.agent_selection else ()
        return {"observation": encoding.encode(view), "action_mask": encoding.mask(moves)}

    def step(self, action: object) -> None:
        """Raises `IllegalMove`, with the rule, for an action that the mask forbids."""
        if self.game_state.outcome:
            self._was_dead_step(action)
        else:
            self._arrive(self.game_state.play(encoding_of(self.game).move(action), self._seats[self.agent_selection]))

    def _arrive(self, state: State) -> None:
        self.game_state = state
        if outcome := state.outcome:
            self.rewards = dict(zip(self.agents, payoffs(outcome, self.game.players), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not outcome.truncated)
            self.truncations = dict.fromkeys(self.agents, outcome.truncated)
            self.infos = {agent: {"outcome": outcome.to_json()} for agent in self.agents}
        else:
            self.agent_selection = self.possible_agents[state.to_move[0]]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            logger.warn(str(say("adapters.no_render_mode")))
            return None
        drawing = presenter_of(self.game).draw(self.game_state.view(None), "en")
        if self.render_mode == "ansi":
            return drawing
        print(drawing)
        return None

    def close(self) -> None:
        """There is nothing to release."""
