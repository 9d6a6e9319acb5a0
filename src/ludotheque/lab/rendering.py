"""The render modes of the PettingZoo and Gymnasium environments."""

import warnings

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.core.state import State
from ludotheque.kit.registry import presenter_of
from ludotheque.lab import say

RENDER_MODES = ("ansi", "human")


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise Error(say("adapters.render_mode", value=quoted(mode), modes=", ".join(RENDER_MODES)))
    return mode


def rendered(state: State, mode: str | None) -> str | None:
    """`ansi` returns what a spectator sees, and `human` prints it."""
    if mode is None:
        warnings.warn(str(say("adapters.no_render_mode")), stacklevel=3)
        return None
    drawing = presenter_of(state.game).draw(state.view(None), "en")
    if mode == "ansi":
        return drawing
    print(drawing)
    return None
