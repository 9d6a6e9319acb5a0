"""Builds every message about a tournament. All are the same for each device of its room."""

from ludotheque.table.rooms.room import Room
from ludotheque.table.tournaments import devices
from ludotheque.table.tournaments.pairing import expected_rounds
from ludotheque.table.tournaments.protocol import (
    TournamentPairing,
    TournamentRound,
    TournamentRounds,
    TournamentStanding,
    TournamentStatus,
)
from ludotheque.table.tournaments.standings import TIE_BREAKS, Score, Standing, standings
from ludotheque.table.tournaments.tournament import Pairing, Round, Tournament


def status(room: Room) -> TournamentStatus | None:
    if (tournament := room.tournament) is None or room.setup is None:
        return None
    return {
        **_round(tournament.rounds[-1] if tournament.rounds else Round(())),
        "game": room.setup.game,
        "system": tournament.system,
        "round": len(tournament.rounds),
        "rounds": expected_rounds(tournament),
        "finished": tournament.finished,
        "tie_breaks": list(TIE_BREAKS[tournament.system]),
        "standings": _standings(tournament, standings(tournament)),
        "in_use": devices.in_use(room),
        "tablets": devices.tablets(room),
    }


def call_to(tournament: TournamentStatus | None, device: int) -> TournamentPairing | None:
    """The pair that has been called to a device, until it has sat down."""
    for pairing in tournament["pairings"] if tournament else ():
        if pairing["result"] is None and device in pairing["devices"]:
            return None if set(pairing["ready"]) >= set(pairing["devices"]) else pairing
    return None


def all_rounds(tournament: Tournament) -> TournamentRounds:
    rows = standings(tournament)
    lines = {row.person: line for line, row in enumerate(rows, 1)}
    return {
        "rounds": list(map(_round, tournament.rounds)),
        "standings": _standings(tournament, rows),
        "crosstable": [[_cell(score, lines) for score in row.scores] for row in rows],
    }


def _cell(score: Score | None, lines: dict[int, int]) -> str:
    """`+3` is a win against line 3, `=3` a draw and `-3` a loss. `F` marks a forfeit, and `B` a bye."""
    if score is None:
        return ""
    if score.opponent is None:
        return "+B"
    return f"{'-=+'[int(2 * score.points)]}{lines[score.opponent]}{'' if score.contested else 'F'}"


def _round(one: Round) -> TournamentRound:
    return {"pairings": [_pairing(board, pairing) for board, pairing in enumerate(one.pairings, 1)], "bye": one.bye}


def _pairing(board: int, pairing: Pairing) -> TournamentPairing:
    return {
        "board": board,
        "people": list(pairing.people),
        "devices": list(pairing.devices),
        "ready": list(pairing.ready),
        "table": pairing.table,
        "result": pairing.result,
        "corrected": pairing.corrected,
    }


def _standings(tournament: Tournament, rows: list[Standing]) -> list[TournamentStanding]:
    active = set(tournament.active)
    return [
        {
            "rank": row.rank,
            "person": row.person,
            "points": row.points,
            "tie_breaks": list(row.tie_breaks),
            "withdrawn": row.person not in active,
        }
        for row in rows
    ]
