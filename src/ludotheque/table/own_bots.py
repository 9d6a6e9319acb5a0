"""The bots that the operator brings with `serve --bot module:object`.

Only those are ever imported. A name that comes in a request, a record or a stored table is no more than a label.
"""

import re
import traceback
from functools import cache

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted, say
from ludotheque.core.state import View
from ludotheque.kit.levels import users_bot

_made_once = cache(users_bot)


def is_own(level: object) -> bool:
    """Whether a seat's level has the form `module:object`."""
    return isinstance(level, str) and re.fullmatch(r"[\w.]{1,100}:\w{1,60}", level) is not None


def checked(name: str) -> str:
    """Refuses a bot that does not load, before the server starts."""
    if not is_own(name):
        raise Error(say("bot.name", value=quoted(name)))
    users_bot(name)
    return name


def choose(name: str, view: View) -> tuple[str | None, str]:
    """In a worker: the bot's move, or else what its author needs to know."""
    try:
        answer = str(_made_once(name).choose(view))
    except Exception:
        return None, traceback.format_exc()
    move = view.game.rules.parse(answer)
    return (str(move), "") if move in view.moves() else (None, f"“{quoted(answer)}” is not one of view.moves()")
