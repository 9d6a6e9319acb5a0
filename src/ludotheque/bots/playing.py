"""Letting bots play a game out."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeGuard

from ludotheque.core.events import Event
from ludotheque.core.state import State, View


class Chooser(Protocol):
    """A bot is any object with `choose(view)`."""

    def choose(self, view: View) -> Any: ...


class Observer(Chooser, Protocol):
    """A bot that is told each event, as its seat saw it."""

    def observe(self, event: Event) -> None: ...


def observes(bot: object) -> TypeGuard[Observer]:
    return callable(getattr(bot, "observe", None))


def tell(seated: Iterable[tuple[int, object]], state: State) -> None:
    """Tells the bots that observe what the last move caused."""
    observers = [(seat, bot) for seat, bot in seated if observes(bot)]
    for event in state.events if observers else ():
        for seat, bot in observers:
            bot.observe(event.seen_by(seat))


def turns(state: State, bots: Sequence[Chooser]) -> Iterator[tuple[int, Any, State]]:
    """Each seat, its bot's move and the state that follows, to the end of the game."""
    while state.outcome is None:
        seat = state.to_move[0]
        move = bots[seat].choose(state.view(seat))
        state = state.play(move, seat)
        tell(enumerate(bots), state)
        yield seat, move, state


def play_out(state: State, bots: Sequence[Chooser]) -> State:
    """The end of the game."""
    last = deque(turns(state, bots), maxlen=1)
    return last[0][2] if last else state
