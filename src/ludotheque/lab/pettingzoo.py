"""Every game that has an encoding, as a PettingZoo environment: turn-based (AEC), or parallel."""

import random
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np

from ludotheque.core.chance import SEED_BITS, checked_seed
from ludotheque.core.errors import Error, MalformedMove
from ludotheque.core.state import State
from ludotheque.kit.registry import load
from ludotheque.lab.encoding import encoding_of, missing_extra, payoffs, say
from ludotheque.lab.rendering import RENDER_MODES, checked_mode, rendered

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv, ParallelEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise missing_extra("pettingzoo", error) from error


def env(game_id: str, /, render_mode: str | None = None, **options: object) -> Any:
    """A game under the options that `ludotheque.load` takes. It refuses to be used before `reset`."""
    return Ordered(Environment(game_id, render_mode, **options))


def parallel_env(game_id: str, /, render_mode: str | None = None, **options: object) -> "ParallelEnvironment":
    """The same game, in which a step takes the actions of all the seats that are awaited."""
    return ParallelEnvironment(game_id, render_mode, **options)


class _Agents:
    """What both kinds of environment share: an agent for each seat, its spaces, and the deals."""

    game_state: State

    def __init__(self, game_id: str, /, render_mode: str | None = None, **options: object) -> None:
        super().__init__()
        self.render_mode, self.game = checked_mode(render_mode), load(game_id, **options)
        self.metadata = {"name": f"ludotheque_{game_id}", "render_modes": [*RENDER_MODES], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = random.Random()
        self._encoding = encoding = encoding_of(self.game)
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

    def render(self) -> str | None:
        """What a spectator sees."""
        if not hasattr(self, "game_state"):
            raise Error(say("adapters.reset"))
        return rendered(self.game_state, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> State:
        """A seed deals as `game.start(seed)` does, and fixes the deals of the resets without one that follow."""
        if seed is None:
            seed = self._seeds.getrandbits(SEED_BITS)
        else:
            self._seeds.seed(checked_seed(seed))
        return self.game.start(seed)

    def _observation(self, seat: int, acts: bool) -> dict[str, Any]:
        view, encoding = self.game_state.view(seat), self._encoding
        return {"observation": encoding.encode(view), "action_mask": encoding.mask(view.moves() if acts else ())}


class Environment(_Agents, AECEnv):  # type: ignore[misc]
    """Seats that act at once take their turns from the lowest, and each sees only its own view."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        state = self._deal(seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._arrive(state)

    def observe(self, agent: str) -> dict[str, Any]:
        return self._observation(self._seats[agent], agent == self.agent_selection)

    def step(self, action: object) -> None:
        """Raises `IllegalMove`, with the rule, for an action that the mask forbids."""
        if self.game_state.outcome:
            self._was_dead_step(action)
        else:
            self._arrive(self.game_state.play(self._encoding.move(action), self._seats[self.agent_selection]))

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


class Ordered(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper forwards an attribute only after a failed look-up. Those of every step go straight."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if hasattr(self.env, "agents") else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class ParallelEnvironment(_Agents, ParallelEnv):  # type: ignore[misc]
    """A seat that is not awaited has an empty mask, and its action is ignored."""

    def __init__(self, game_id: str, /, render_mode: str | None = None, **options: object) -> None:
        super().__init__(game_id, render_mode, **options)
        self.metadata["is_parallelizable"] = True
        self.agents: list[str] = []

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        return self._arrive(self._deal(seed)), {agent: {} for agent in self.possible_agents}

    def step(self, actions: Mapping[str, object]) -> tuple[dict[str, Any], ...]:
        """If one action is illegal, it raises `IllegalMove` with the rule, and none is played."""
        if not self.agents:
            raise Error(say("adapters.reset"))
        state, agents = self.game_state, self.possible_agents
        awaited = {agents[seat]: seat for seat in state.to_move}
        if not isinstance(actions, Mapping) or not awaited.keys() <= actions.keys():
            raise MalformedMove(say("adapters.agents", agents=", ".join(awaited)))
        for agent, seat in awaited.items():
            if seat in state.to_move:
                state = state.play(self._encoding.move(actions[agent]), seat)
        outcome = state.outcome
        return (
            self._arrive(state),
            dict(zip(agents, payoffs(outcome, len(agents)), strict=True)),
            dict.fromkeys(agents, bool(outcome and not outcome.truncated)),
            dict.fromkeys(agents, bool(outcome and outcome.truncated)),
            {agent: {"outcome": outcome.to_json()} if outcome else {} for agent in agents},
        )

    def _arrive(self, state: State) -> dict[str, Any]:
        self.game_state, self.agents = state, [] if state.outcome else self.possible_agents[:]
        if self.render_mode == "human":
            self.render()
        return {agent: self._observation(seat, seat in state.to_move) for agent, seat in self._seats.items()}
