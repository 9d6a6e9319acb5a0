"""`Engines`: what the arena needs to seat another program's engine at a game."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ludotheque.core.state import State
from ludotheque.kit.registry import folder_spec
from ludotheque.kit.spec import GameSpec, load_part


class Peer(NamedTuple):
    """An engine whose executable `variable` names, and the share of the points that ours should take from it."""

    variable: str
    options: dict[str, object]
    target: float
    seconds: float = 0.1
    """For a move, on each side."""


class Engines(NamedTuple):
    position_command: Callable[[Sequence[Any]], str]
    """The protocol's line for the position after some moves."""
    opening: Callable[[State, random.Random], Sequence[Any]]
    """Random first moves, which vary the games of a match."""
    peers: Mapping[str, Peer]


def engines_of(folder: str) -> Engines | None:
    spec = folder_spec(folder)
    return load_part(spec, spec.engines, Engines) if isinstance(spec, GameSpec) else None
