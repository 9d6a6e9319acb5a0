"""The bots that the operator brings with `serve --bot module:object`.

Only those are ever imported. A name that comes in a request, a record or a stored table is no more than a label.
"""

import asyncio
import re
import traceback
from functools import cache
from typing import Any, NamedTuple

from ludotheque.bots.playing import observes
from ludotheque.core.errors import Error
from ludotheque.core.events import Event
from ludotheque.core.sentences import quoted, say
from ludotheque.core.state import State, View
from ludotheque.kit.levels import users_bot

MOST_KEPT = 64
"""How many bots that observe a worker keeps. It makes any other again when its seat is next awaited."""
_made_once = cache(users_bot)
_kept: dict[tuple[str, str, int | None], tuple[Any, list[str]]] = {}
"""In a worker, by name, game and seat: a bot and the events that it was told. The last to have played is last."""


class Past(NamedTuple):
    """What a bot that observes must have been told."""

    game: str
    """Differs between tables, and after each takeback."""
    events: tuple[Event, ...]


def is_own(level: object) -> bool:
    """Whether a seat's level has the form `module:object`."""
    return isinstance(level, str) and re.fullmatch(r"[\w.]{1,100}:\w{1,60}", level) is not None


def checked(name: str) -> str:
    """Refuses a bot that does not load, before the server starts."""
    if not is_own(name):
        raise Error(say("bot.name", value=quoted(name)))
    is_observing(name)
    return name


@cache
def is_observing(name: str) -> bool:
    return observes(users_bot(name))


async def past_of(name: str, state: State, seat: int, table_id: str, takebacks: int) -> Past | None:
    if not is_observing(name):
        return None
    return Past(f"{table_id}/{takebacks}", await asyncio.to_thread(state.history, seat))


def choose(name: str, view: View, past: Past | None) -> tuple[str | None, str]:
    """In a worker: the bot's move, or else what its author needs to know."""
    try:
        answer = str((_caught_up(name, view.seat, past) if past else _made_once(name)).choose(view))
    except Exception:
        return None, traceback.format_exc()
    move = view.game.rules.parse(answer)
    return (str(move), "") if move in view.moves() else (None, f"“{quoted(answer)}” is not one of view.moves()")


def tell(name: str, seat: int, past: Past) -> str:
    """In a worker: tells a bot how its game ended. Returns what went wrong, if anything."""
    try:
        _caught_up(name, seat, past)
    except Exception:
        return traceback.format_exc()
    return ""


def _caught_up(name: str, seat: int | None, past: Past) -> Any:
    """The seat's bot, told what is new. It is made again if it was told another past, or raised halfway."""
    # Events are compared as text, since a bot may change those that it is given.
    key, events = (name, past.game, seat), list(map(repr, past.events))
    bot, told = _kept.pop(key, (None, []))
    if bot is None or told != events[: len(told)]:
        bot, told = users_bot(name), []
    for event in past.events[len(told) :]:
        bot.observe(event)
    _kept[key] = bot, events
    if len(_kept) > MOST_KEPT:
        del _kept[next(iter(_kept))]
    return bot
