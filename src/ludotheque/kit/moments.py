"""The moments that mattered to one seat in a finished game, judged by what it could know then."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ludotheque.core.state import State, View
from ludotheque.kit.hints import Mistake, ends_decision, hints_of

MOST_DECISIONS = 120
"""Of a longer game, only a seat's last decisions are judged."""
MOST_MOMENTS = 2


class Decision(NamedTuple):
    """What a seat saw after `ply` moves, and the moves that it then made."""

    ply: int
    view: View
    moves: tuple[Any, ...]


class Moment(NamedTuple):
    ply: int
    played: tuple[Any, ...]
    mistake: Mistake


def has_moments(game_id: str) -> bool:
    hints = hints_of(game_id)
    return hints is not None and hints.judge is not None


def decisions(state: State, played: Iterable[tuple[int, str]], seat: int) -> list[Decision]:
    """A seat's whole decisions among the moves played from a state, but for those in which it had no choice."""
    found = deque[tuple[int, State, tuple[Any, ...]]](maxlen=MOST_DECISIONS)
    begun, moves, choice = (0, state), list[Any](), False
    for ply, (mover, notation) in enumerate(played):
        move = state.game.rules.parse(notation)
        before, state = state, state.play(move, mover)
        if mover == seat:
            if not moves:
                begun, choice = (ply, before), False
            moves.append(move)
            choice |= len(before.moves(seat)) > 1
            if ends_decision(state, seat):
                if choice:
                    found.append((*begun, tuple(moves)))
                moves = []
    return [Decision(ply, before.view(seat), made) for ply, before, made in found]


def mistakes(made: Sequence[Decision]) -> list[Moment]:
    found = []
    for ply, view, moves in made:
        hints = hints_of(view.game.id)
        assert hints and hints.judge
        if mistake := hints.judge(view, moves):
            found.append(Moment(ply, moves, mistake))
    return found


def costliest(moments: Iterable[Moment]) -> list[Moment]:
    """In the order of play. A chance that was missed several times counts once."""
    by_better: dict[tuple[Any, ...], Moment] = {}
    for moment in sorted(moments, key=lambda moment: -moment.mistake.loss):
        by_better.setdefault(tuple(moment.mistake.better), moment)
    return sorted(list(by_better.values())[:MOST_MOMENTS], key=lambda moment: moment.ply)
