"""Information states with perfect recall: all that a seat has seen and done, as text."""

import json
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any, NamedTuple

from ludotheque.core.state import State, View, play_aloud

_DIGEST_BYTES = 12


class Recall(NamedTuple):
    """What a seat, or a spectator, remembers on reaching a state.

    The text opens with the first view. Each move that the seat noticed adds a line: the move if it was its own, the
    events that it saw, and a digest of its view. Events alone would leave out a new hand, and whole views are long.
    """

    seat: int | None
    state: State
    plies: int
    """How many actions led to the state."""
    text: str = ""
    digest: str = ""
    """Of the last view in the text. It is empty while the text has yet to give the view of `state`."""

    def after(self, moves: Iterable[Any]) -> "Recall":
        """After more moves, each by the lowest awaited seat."""
        seat, state, plies, text, digest = self
        lines = [text] if text else []
        if not digest:
            view = state.view(seat)
            lines.append(f"seat {seat} sees {_written(view.seen._asdict())}")
            digest = _digest(view)
        for move in moves:
            mover, before = state.to_move[0], digest
            state, events = play_aloud(state, move, mover)
            plies, digest = plies + 1, _digest(state.view(seat))
            words = [f"{move}:"] if mover == seat else []
            words += [it.kind + _written({**it.data, **it.seen_by(seat).secret}) for it in events]
            # A line for a move that changed nothing in sight would count the steps of a rival's secret decision.
            if words or digest != before:
                lines.append(" ".join([*words, f"#{digest}"]))
        return Recall(seat, state, plies, "\n".join(lines), digest)


def _digest(view: View) -> str:
    return blake2b(_written((view.seen, view.to_move)).encode(), digest_size=_DIGEST_BYTES).hexdigest()


def _in_order(value: object) -> object:
    """Each process has its own order for a set."""
    return sorted(value, key=_written) if isinstance(value, frozenset) else repr(value)


_written = json.JSONEncoder(separators=(",", ":"), default=_in_order).encode
