"""Importing this module registers with OpenSpiel every game that has an encoding, as `ludotheque_<id>`."""

import os
import random
import re
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Self
from urllib.parse import quote, unquote_to_bytes

import numpy as np

from ludotheque.core.chance import SEED_BITS
from ludotheque.core.errors import Error, MalformedMove
from ludotheque.core.game import Game, declared_options
from ludotheque.core.options import Counts, Number, Option, PerSeat
from ludotheque.core.state import State
from ludotheque.kit import registry
from ludotheque.kit.registry import presenter_of
from ludotheque.lab.encoding import encoded_games, encoding_of, missing_extra, payoffs, say
from ludotheque.lab.information_states import Recall

try:
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame
except ModuleNotFoundError as error:
    raise missing_extra("openspiel", error) from error

PREFIX = "ludotheque_"
SEED_BYTES = SEED_BITS // 8
_BYTES = [(byte, 1 / 256) for byte in range(256)]
_IMPERFECT = "imperfect_information"
"""A parameter of the games without secrets, since `ISMCTSBot` refuses any game that declares perfect information."""
_QUOTED = "quoted:"
_MISREAD = re.compile(rf"[,=()\n\ud800-\udfff]|^([-+.0-9]+|[Tt]rue|[Ff]alse)$|^{_QUOTED}")
"""Text that OpenSpiel would not read back from a game's name, which is how it serialises a game."""


def load(game_id: str, /, **options: object) -> Any:
    """`pyspiel.load_game` with the options of `ludotheque.load`, a preset included. A component must be a file."""
    declared = {_IMPERFECT: options.pop(_IMPERFECT)} if _IMPERFECT in options else {}
    game = registry.load(game_id, **options)
    encoding_of(game)
    files = {name: str(options[name]) for name in game.components if name in options}
    values = {
        name: ";".join(map(str, value)) if isinstance(value, list) else value for name, value in game.options.items()
    }
    return pyspiel.load_game(PREFIX + game_id, {name: _quoted(it) for name, it in (values | files).items()} | declared)


class _Moment(NamedTuple):
    """All that an OpenSpiel state holds. There is no `state` until the whole seed is drawn."""

    game: Game
    seed: bytes
    state: State | None
    recalls: tuple[Recall, ...] = ()
    """Those that were asked for, as they then stood: play itself does no work for them."""

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by a deep copy, which nothing immutable needs."""
        return self


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each game registers a subclass, since OpenSpiel builds a game from its parameters alone."""

    game_type: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None, game: Game | None = None) -> None:
        """A copy is given its `game`, and reads no file again."""
        game_id, params = self.game_type.short_name.removeprefix(PREFIX), dict(params or {})
        for option in registry.rules_of(game_id).options:
            if isinstance(option, Counts | PerSeat) and option.name in params:
                # A game is serialised as its name and parameters, in which a comma starts the next one.
                params[option.name] = params[option.name].replace(",", ";")
        defaults = self.game_type.parameter_specification
        given = {name: _unquoted(value) for name, value in params.items() if value != defaults.get(name)}
        game_type = self.game_type
        if given.pop(_IMPERFECT, False):
            game_type = _declared(game_id, imperfect=True)
        else:
            params.pop(_IMPERFECT, None)
        self.game = game = game or registry.load(game_id, **given)
        by_chance = self.game_type.chance_mode != pyspiel.GameType.ChanceMode.DETERMINISTIC
        self._first = _Moment(game, b"", None if by_chance else game.start(0))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding_of(game).moves),
            max_chance_outcomes=len(_BYTES) if by_chance else 0,
            num_players=game.players,
            min_utility=-1 / (game.players - 1) if game.players > 1 else 0.0,
            max_utility=1.0,
            utility_sum=0.0 if self.game_type.utility == pyspiel.GameType.Utility.ZERO_SUM else None,
            max_game_length=encoding_of(game).longest,
        )
        super().__init__(game_type, info, {name: _quoted(_unquoted(value)) for name, value in params.items()})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._first)

    @property
    def perfect(self) -> bool:
        """Whether every seat sees the whole state, whatever the game was asked to declare."""
        return bool(self.game_type.information == pyspiel.GameType.Information.PERFECT_INFORMATION)

    def max_chance_nodes_in_history(self) -> int:
        return 0 if self._first.state else SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if isinstance(iig_obs_type, dict):
            # OpenSpiel's C++ side passes the parameters alone when it wants the default kind.
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        own_view = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if own_view and not params:
            return InformationState(self) if kind.perfect_recall else Observer(self.game)
        if self.perfect:
            return IIGObserverForPublicInfoGame(kind, params)
        raise Error(say("adapters.observer", game=self.game.id))

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.game_type.short_name, self.get_parameters(), self.game)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Chance draws the bytes of the seed, lowest first. Then seats that act at once take turns from the lowest."""

    def __init__(self, game: SpielGame, moment: _Moment) -> None:
        super().__init__(game)
        self._moment = moment

    @property
    def game_state(self) -> State | None:
        return self._moment.state

    def current_player(self) -> int:
        state = self._moment.state
        if state is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if state.outcome else state.to_move[0]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [] if self._moment.state else _BYTES[:]

    def _legal_actions(self, player: int) -> list[int]:
        game, _, state, _ = self._moment
        assert state is not None
        return sorted(map(encoding_of(game).actions.__getitem__, state.moves(player)))

    def _apply_action(self, action: int) -> None:
        game, seed, state, recalls = self._moment
        if state is not None:
            state = state.play(encoding_of(game).move(action), self.current_player())
        elif not 0 <= action < len(_BYTES):
            raise MalformedMove(say("adapters.action", value=str(action), last=len(_BYTES) - 1))
        elif len(seed := seed + bytes([action])) == SEED_BYTES:
            state = game.start(int.from_bytes(seed, "little"))
        self._moment = _Moment(game, seed, state, recalls)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return str(encoding_of(self._moment.game).move(action))

    def is_terminal(self) -> bool:
        state = self._moment.state
        return state is not None and state.outcome is not None

    def returns(self) -> list[float]:
        game, _, state, _ = self._moment
        return payoffs(state.outcome if state else None, game.players)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one, for information-set searches.

        No seed deals a sample, so `history()` stays this state's. Rivals recall what was public, then their new views.
        """
        game, seed, state, _ = self._moment
        other: SpielState = self.clone()
        if state and not self.get_game().perfect:
            sample = state.view(player).sample(random.Random(sampler()))
            own, public = self._recall(player), self._recall(None)
            rivals = [Recall(seat, sample, own.plies, public.text) for seat in range(game.players) if seat != player]
            other._moment = _Moment(
                game, seed, sample, (own._replace(state=sample), public._replace(state=sample), *rivals)
            )
        return other

    def _recall(self, seat: int | None) -> Recall:
        game, seed, _, recalls = self._moment
        last = next((it for it in recalls if it.seat == seat), None)
        last = last or Recall(seat, game.start(int.from_bytes(seed, "little")), len(seed))
        recall = last.after(map(encoding_of(game).moves.__getitem__, self.history()[last.plies :]))
        self._moment = self._moment._replace(recalls=(recall, *(it for it in recalls if it.seat != seat)))
        return recall

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialised, (self.get_game(), self.serialize())

    def __str__(self) -> str:
        game, seed, state, _ = self._moment
        return presenter_of(game).draw(state.view(None), "en") if state else f"seed so far: {seed.hex()}"


class Observer:
    """A seat's view, as OpenSpiel asks for it. It is blank until the deal."""

    def __init__(self, game: Game) -> None:
        self._encoding = encoding_of(game)
        self.tensor = np.zeros(self._encoding.size, np.float32)
        self.dict = self._encoding.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._encoding.encode(state.game_state.view(player)) if state.game_state else 0

    def string_from(self, state: SpielState, player: int) -> str:
        return self._encoding.describe(state.game_state.view(player)) if state.game_state else ""


class InformationState:
    """All that a seat has seen and done, as OpenSpiel asks for it. It is text alone, and blank until the deal."""

    def __init__(self, game: SpielGame) -> None:
        self._id = game.game.id
        self._actions_tell_all = game.perfect and not game.max_chance_nodes_in_history()
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        raise Error(say("adapters.no_tensor", game=self._id))

    def string_from(self, state: SpielState, player: int) -> str:
        if self._actions_tell_all:
            return str(state.history_str())
        return state._recall(player).text if state.game_state else ""


def _loaded(name: str, params: dict[str, Any], game: Game | None = None) -> Any:
    """Unpickling imports this module to call this, which registers the game in a new process."""
    return _REGISTERED[name.removeprefix(PREFIX)](params, game)


def _deserialised(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


def _quoted(value: object) -> object:
    return _QUOTED + quote(os.fsencode(value)) if isinstance(value, str) and _MISREAD.search(value) else value


def _unquoted(value: object) -> object:
    if isinstance(value, str) and value.startswith(_QUOTED):
        return os.fsdecode(unquote_to_bytes(value.removeprefix(_QUOTED)))
    return value


def _default(option: Option) -> int | str:
    """OpenSpiel has no lists and no default that follows another option: -1 or no text leaves those to the game."""
    if isinstance(option.default, int | str):
        return option.default
    return -1 if isinstance(option, Number) else ""


def _declared(game_id: str, *, imperfect: bool = False) -> Any:
    """Facts hold future chance, so a game's starts tell whether it has any, and whether a view hides it."""
    game, kinds = registry.load(game_id), pyspiel.GameType
    rules, starts = type(game.rules), {game.start(seed) for seed in range(8)}
    perfect = not rules.secrets and all(start.view(None).sample(random.Random(0)) == start for start in starts)
    parameters = {option.name: _default(option) for option in declared_options(rules)}
    return kinds(
        short_name=PREFIX + game_id,
        long_name=f"Ludothèque: {rules.say('title')}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC if len(starts) > 1 else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.PERFECT_INFORMATION
        if perfect and not imperfect
        else kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if 1 in rules.player_counts else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.player_counts[-1],
        min_num_players=rules.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters | ({_IMPERFECT: False} if perfect else {}),
    )


def _register(game_id: str) -> type[SpielGame]:
    game_type = _declared(game_id)
    subclass = type(f"Spiel{registry.rules_of(game_id).__name__}", (SpielGame,), {"game_type": game_type})
    pyspiel.register_game(game_type, subclass)
    return subclass


_REGISTERED = {game_id: _register(game_id) for game_id in encoded_games()}
