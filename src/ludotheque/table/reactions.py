"""Nudges and picture reactions. They go to the open pages, and are never stored."""

from collections import deque

from ludotheque.table.errors import Conflict, OverLimit, say
from ludotheque.table.limits import NUDGE_SECONDS, REACTION_SECONDS, REACTIONS
from ludotheque.table.protocol import ReactionName
from ludotheque.table.table import Table


def react(table: Table, visitor: str, seat: int, name: ReactionName, now: float) -> None:
    """A nudge goes `to` the people who are awaited on other devices."""
    info = table.info
    info.own_seat(visitor, seat)
    others = [number for number, it in enumerate(info.seats) if it.holder not in (None, visitor)]
    if not others:
        raise Conflict(say("reaction.alone"))
    to = []
    if name == "nudge":
        to = [] if table.finished or info.paused else [it for it in others if it in table.history.state.to_move]
        if not to:
            raise Conflict(say("reaction.nobody"))
        _count(table.reacted.setdefault(None, deque(maxlen=1)), now, NUDGE_SECONDS)
    else:
        _count(table.reacted.setdefault(visitor, deque(maxlen=REACTIONS)), now, REACTION_SECONDS)
    for listener in table.listeners:
        listener.send({"type": "reaction", "seat": seat, "name": name, "to": to})


def _count(latest: deque[float], now: float, seconds: float) -> None:
    if len(latest) == latest.maxlen and now - latest[0] < seconds:
        raise OverLimit(say("reaction.often").showing("shell/wait"))
    latest.append(now)
