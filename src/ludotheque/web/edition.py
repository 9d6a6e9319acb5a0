"""What differs between the full edition, on a server, and the pocket edition, in a browser."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fastapi import APIRouter

from ludotheque.table.protocol import GameEntry


class Edition(NamedTuple):
    routers: Sequence[APIRouter]
    """Its own, besides those of `web/shared_app.py`."""
    features: Sequence[str]
    """The names of what the page shows only if the edition has it."""
    games: Callable[[], list[GameEntry]]
