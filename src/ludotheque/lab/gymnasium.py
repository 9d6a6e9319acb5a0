"""Every game that has an encoding, as a Gymnasium environment for one agent against bots."""

from functools import partial
from typing import TYPE_CHECKING

from ludotheque.kit.levels import numba_loads
from ludotheque.kit.registry import load, spec_of
from ludotheque.kit.spec import resolve
from ludotheque.lab.encoding import missing_extra
from ludotheque.lab.perspective import perspective_of

try:
    from gymnasium.vector import AutoresetMode

    from ludotheque.lab.single_agent import Opponent, SingleAgentEnv
    from ludotheque.lab.vector import PlainVectorEnv, checked_autoreset, checked_size
except ModuleNotFoundError as error:
    raise missing_extra("gymnasium", error) from error

if TYPE_CHECKING:
    from ludotheque.lab.batched import BatchedVectorEnv

__all__ = ["env", "perspective_of", "vector_env"]


def env(
    game_id: str,
    /,
    opponent: Opponent = "easy",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> SingleAgentEnv:
    """A game under the options that `ludotheque.load` takes, seen from `seat`, or from one drawn for each game.

    The other seats go to `opponent`: a level, `module:object`, a bot, or a class or function that makes one.
    """
    return SingleAgentEnv(load(game_id, **options), opponent, seat, render_mode)


def vector_env(
    game_id: str,
    /,
    num_envs: int,
    opponent: Opponent = "random",
    *,
    seat: int | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    copy: bool = True,
    **options: object,
) -> "PlainVectorEnv | BatchedVectorEnv":
    """So many of `env`, stepped together. Against `random`, a game that has a `batch` runs as compiled code.

    Without `copy`, each step overwrites the observations that the last one gave.
    """
    size, mode = checked_size(num_envs), checked_autoreset(autoreset_mode)
    game, spec = load(game_id, **options), spec_of(game_id)
    single = partial(SingleAgentEnv, game, opponent, seat, None)
    if spec.batch and opponent == "random" and numba_loads():
        from ludotheque.lab.batched import BatchedVectorEnv

        return BatchedVectorEnv(single(), resolve(spec.package, spec.batch)(game.rules, size), mode, bool(copy))
    return PlainVectorEnv([single] * size, copy, autoreset_mode=mode)
