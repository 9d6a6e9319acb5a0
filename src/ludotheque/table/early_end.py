"""The end of a table outside its game's rules, for a stated reason such as a resignation."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ludotheque.core.events import Outcome
from ludotheque.core.sentences import Player, Text
from ludotheque.table.errors import say

ABANDONED = "abandoned"
"""Ended by a room's host, with no result for anyone."""
DECIDED = "decided"
"""By the organiser of a tournament, or by a withdrawal from it."""
REASONS = {ABANDONED, DECIDED, "resigned", "time"}
"""Each is also the key of the table's sentence that says why, which may use `player`."""


class EarlyEnd(NamedTuple):
    """The `loser` loses and the other seats win. Without one, it is a draw."""

    reason: str
    loser: int | None

    def outcome(self, players: int) -> Outcome:
        winners = () if self.loser is None else tuple(seat for seat in range(players) if seat != self.loser)
        return Outcome(winners, self.reason)

    def why(self) -> Text:
        if self == ("time", None):
            return say("time_both")
        return say(self.reason) if self.loser is None else say(self.reason, player=Player(self.loser))


def to_fields(end: EarlyEnd | None) -> dict[str, Any]:
    """As the database and records hold it: a resignation is the seat that `resigned`, any other reason is `ended`."""
    if end is None or end.reason == "resigned":
        return {"resigned": end and end.loser}
    return {"resigned": None, "ended": end._asdict()}


def from_fields(fields: Mapping[str, Any], players: int) -> EarlyEnd | None:
    """Reads what `to_fields` wrote. Anything else raises `TypeError` or `ValueError`."""
    resigned, ended = fields.get("resigned"), fields.get("ended")
    if resigned is None and ended is None:
        return None
    end = EarlyEnd("resigned", resigned) if ended is None else EarlyEnd(**ended)
    seated = end.loser is None or (type(end.loser) is int and 0 <= end.loser < players)
    if end.reason not in REASONS or not seated or to_fields(end).get("ended") != ended:
        raise ValueError(end)
    if resigned is not None and (ended is not None or players > 2):
        raise ValueError(end)
    return end
