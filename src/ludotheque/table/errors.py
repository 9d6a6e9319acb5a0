"""The ways in which a table says no, other than by a game's rules."""

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Catalog

say = Catalog("ludotheque.table")


class NotFound(Error):
    """No such table, or none that this visitor may know of."""


class Forbidden(Error):
    """This visitor may see the table, but may not do that."""


class Conflict(Error):
    """The table is not, or no longer, in a state that allows it."""


class Stale(Conflict):
    """A move made for a moment that has passed."""


class OverLimit(Error):
    """Too much, or too often."""


class NotStored(Error):
    """The disk refused, so nothing changed."""


class Damaged(Error):
    """What was stored of one table cannot be read."""
