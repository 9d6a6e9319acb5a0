"""The pocket edition's ASGI app: the shared routes, for one visitor, with the bots that keep their strength here."""

from collections.abc import Callable
from functools import partial

from starlette.types import ASGIApp

from ludotheque.kit.levels import keeps_strength_plain
from ludotheque.kit.registry import load
from ludotheque.table import game_list
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.protocol import GameEntry
from ludotheque.web.edition import Edition
from ludotheque.web.guard import Guard
from ludotheque.web.shared_app import shared_app

FEATURES = ()
LIMITS = Limits(visitor_rate=10**9, address_rate=10**9)


class OwnPage:
    """Only the site's own page can reach its worker, so any host's name will do."""

    public_url: str | None = None

    def answers_to(self, host: str) -> bool:
        return True


def application(manager: TableManager, games: Callable[[], list[GameEntry]]) -> ASGIApp:
    return Guard(shared_app(manager, Edition((), FEATURES, games)), OwnPage(), manager.limits)


def game_entries() -> list[GameEntry]:
    """It loads every game, so the site holds it as a file."""
    return [_with_plain_rungs(entry) for entry in game_list.entries(())]


def _with_plain_rungs(entry: GameEntry) -> GameEntry:
    offered = partial(keeps_strength_plain, load(entry["id"]))
    return {**entry, "levels": list(filter(offered, entry["levels"])), "ladder": list(filter(offered, entry["ladder"]))}
