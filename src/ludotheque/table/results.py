"""What a finished table means for its players: a result for each, and the tally between them."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ludotheque.core.events import Outcome
from ludotheque.kit.levels import LADDER
from ludotheque.table.early_end import ABANDONED
from ludotheque.table.info import TableInfo, origin_of

Verdict: TypeAlias = Literal["won", "drawn", "lost"]
HELPED_WEIGHT = 0.5


class Opponent(NamedTuple):
    """A bot, and the player's verdict against it. Two who both lost to a third have drawn."""

    level: str
    verdict: Verdict


class Result(NamedTuple):
    """One player's game. `weight` is how much it counts for the rating, and with none there are no `opponents`."""

    game: str
    verdict: Verdict
    weight: float
    opponents: tuple[Opponent, ...]


class TableResults(NamedTuple):
    """`group` is the same at all tables of the same players and bots, and `winners` are places in that group."""

    by_player: Mapping[str, Result]
    group: str | None = None
    winners: tuple[int, ...] = ()


def of_table(game_id: str, info: TableInfo, outcome: Outcome | None, *, handicapped: bool = False) -> TableResults:
    """None come from an unfinished, uploaded or abandoned table, nor for a player who holds several seats."""
    if outcome is None or info.uploaded or outcome.reason == ABANDONED:
        return TableResults({})
    held = Counter(seat.player for seat in info.seats)
    by_player = {
        seat.player: _result(game_id, info, outcome, number, handicapped)
        for number, seat in enumerate(info.seats)
        if seat.player and held[seat.player] == 1
    }
    if not by_player or len(by_player) + sum(bool(seat.level) for seat in info.seats) < len(info.seats):
        return TableResults(by_player)
    order = _group_order(info)
    group = hashlib.sha256(" ".join(_identity(info, seat) for seat in order).encode()).hexdigest()[:16]
    winners = tuple(place for place, seat in enumerate(order) if _verdict(outcome, seat, len(order)) == "won")
    return TableResults(by_player, group, winners)


def tally(info: TableInfo, winners: Iterable[int]) -> tuple[int, ...]:
    """Each seat's wins, from the winners of all the group's games."""
    wins, order = Counter(winners), _group_order(info)
    return tuple(wins[order.index(seat)] for seat in range(len(order)))


def _identity(info: TableInfo, seat: int) -> str:
    return origin_of(info.seats[seat].player or "") or info.seats[seat].level or ""


def _group_order(info: TableInfo) -> list[int]:
    """The seats, in an order that does not depend on who sits where."""
    return sorted(range(len(info.seats)), key=lambda seat: _identity(info, seat))


def _verdict(outcome: Outcome, seat: int, players: int) -> Verdict:
    if players > 1 and len(outcome.winners) in (0, players):
        return "drawn"
    return "won" if seat in outcome.winners else "lost"


def _result(game_id: str, info: TableInfo, outcome: Outcome, seat: int, handicapped: bool) -> Result:
    """Only a game against built-in bots alone, with no handicap and the same seats throughout, is rated."""
    verdict = _verdict(outcome, seat, len(info.seats))
    rivals = {number: rival.level or "" for number, rival in enumerate(info.seats) if number != seat}
    # Letting the time run out neither earns a win nor escapes a loss.
    unearned = info.bot_ply and verdict != "lost"
    if (
        not rivals
        or unearned
        or handicapped
        or info.substituted
        or any(level not in LADDER for level in rivals.values())
    ):
        return Result(game_id, verdict, 0, ())
    opponents = tuple(
        Opponent(level, verdict if _verdict(outcome, it, len(info.seats)) != verdict else "drawn")
        for it, level in rivals.items()
    )
    return Result(game_id, verdict, HELPED_WEIGHT if info.hints or info.takebacks else 1, opponents)
