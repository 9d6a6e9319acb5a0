"""One seat of a game as a Gymnasium environment, with bots in the others."""

import warnings
from collections.abc import Callable
from copy import deepcopy
from typing import Any, Protocol, TypeAlias

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from ludotheque.bots.playing import observes
from ludotheque.core.chance import checked_seed
from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.sentences import quoted
from ludotheque.core.state import State, play_aloud
from ludotheque.kit.levels import bot, users_bot
from ludotheque.lab import say
from ludotheque.lab.arrays import Array
from ludotheque.lab.encoding import encoding_of, payoffs
from ludotheque.lab.perspective import perspective_of
from ludotheque.lab.rendering import RENDER_MODES, checked_mode, rendered


class _Bot(Protocol):
    def choose(self, view: Any, /) -> object: ...


Opponent: TypeAlias = str | _Bot | Callable[[], _Bot]
ILLEGAL, ILLEGAL_REWARD = "illegal", -1.0
"""An action that the mask forbids loses the game and raises nothing, since stock tools sample without a mask."""
MOST_DEALS = 100
"""How many games in a row may end before the agent's first move."""


class SingleAgentEnv(Env[Array, Any]):
    """A step plays the agent's move, then the bots' moves until the agent is awaited again."""

    game_state: State
    seat: int

    def __init__(self, game: Game, opponent: Opponent, seat: int | None, render_mode: str | None) -> None:
        self.game, self.render_mode = game, checked_mode(render_mode)
        self.metadata = {"render_modes": [*RENDER_MODES], "render_fps": 1}
        self.seats = range(game.players) if seat is None else [game.start(0).view(seat).seat or 0]
        """Those from which each game draws the agent's."""
        self._opponent: Any = users_bot(opponent) if isinstance(opponent, str) and ":" in opponent else opponent
        if not callable(getattr(self._new_bot(0), "choose", None)):
            raise Error(say("adapters.opponent", value=quoted(opponent)))
        perspective = perspective_of(game, 0)
        self.observation_space = spaces.Box(0, 1, perspective.shape, np.float32)
        self.action_space = spaces.Discrete(len(perspective.moves))
        self._mask = np.ones(len(perspective.moves), np.bool_)
        self._playing = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        """A seed fixes the seat, the deal and the levels' choices, in this game and the following ones."""
        super().reset(seed=None if seed is None else checked_seed(seed))
        for _ in range(MOST_DEALS):
            draw, deal, *seeds = self.np_random.integers(1 << 63, size=2 + self.game.players).tolist()
            self.seat = self.seats[draw % len(self.seats)]
            self._bots = {seat: self._new_bot(seed) for seat, seed in enumerate(seeds) if seat != self.seat}
            self._observers = [(seat, player) for seat, player in self._bots.items() if observes(player)]
            self.game_state = self.game.start(deal)
            self._let_bots_play()
            if self._playing:
                return self._observe()
        raise Error(say("adapters.no_turn", seat=self.seat))

    def step(self, action: object) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise Error(say("adapters.reset"))
        number = encoding_of(self.game).number(action)
        if not self._mask[number]:
            warn_of_illegal_action()
            self._playing = False
            observation, info = self._observe()
            return observation, ILLEGAL_REWARD, True, False, {**info, "reason": ILLEGAL}
        self._play(perspective_of(self.game, self.seat).moves[number], self.seat)
        self._let_bots_play()
        observation, info = self._observe()
        if (outcome := self.game_state.outcome) is None:
            return observation, 0.0, False, False, info
        reward = payoffs(outcome, self.game.players)[self.seat]
        return observation, reward, not outcome.truncated, outcome.truncated, {**info, "reason": outcome.reason}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Between games all are true, so that a masked policy still has a choice."""
        return self._mask.copy()

    def render(self) -> Any:
        """What a spectator sees."""
        if not hasattr(self, "game_state"):
            raise Error(say("adapters.reset"))
        return rendered(self.game_state, self.render_mode)

    def _new_bot(self, seed: int) -> Any:
        """A bot that remembers is copied for each seat and game. Any other is shared, so it may go on learning."""
        opponent = self._opponent
        if isinstance(opponent, str):
            return bot(opponent, seed)
        if isinstance(opponent, type) or (callable(opponent) and not hasattr(opponent, "choose")):
            return opponent()
        return deepcopy(opponent) if observes(opponent) else opponent

    def _play(self, move: object, seat: int) -> None:
        if not self._observers:
            self.game_state = self.game_state.play(move, seat)
            return
        self.game_state, events = play_aloud(self.game_state, move, seat)
        for other, player in self._observers:
            for event in events:
                player.observe(event.seen_by(other))

    def _let_bots_play(self) -> None:
        """If a bot fails, its error goes to the caller, and the game is no longer in play."""
        self._playing = False
        while (awaited := self.game_state.to_move) and awaited[0] != self.seat:
            self._play(self._bots[awaited[0]].choose(self.game_state.view(awaited[0])), awaited[0])
        self._playing = bool(awaited)

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        view, perspective = self.game_state.view(self.seat), perspective_of(self.game, self.seat)
        self._mask = perspective.mask(view) if self._playing else np.ones_like(self._mask)
        if self.render_mode == "human":
            self.render()
        return perspective.observation(view), {"action_mask": self._mask.astype(np.int8), "seat": self.seat}


def warn_of_illegal_action() -> None:
    warnings.warn(str(say("adapters.illegal")), stacklevel=3)
