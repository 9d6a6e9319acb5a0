"""The organiser's work on a room's tournament: its set-up, rounds and results. Each change returns the new `Room`."""

import random
from dataclasses import replace

from ludotheque.core.errors import Error
from ludotheque.kit.registry import presenter_of
from ludotheque.table.errors import Conflict, OverLimit, say
from ludotheque.table.limits import ROUNDS
from ludotheque.table.rooms.room import Room, Setup
from ludotheque.table.rooms.tables import checked_game
from ludotheque.table.tournaments.pairing import next_round
from ludotheque.table.tournaments.tournament import Result, System, Tournament


def check(setup: Setup) -> None:
    """Refuses now whatever would stop a table from being dealt later."""
    game = checked_game(setup)
    presenter = presenter_of(game)
    if not presenter.choices:
        raise Error(say("tournament.no_choices"))
    if setup.open_hands and not presenter.open_hands:
        raise Error(say("open_hands"))


def set_up(room: Room, setup: Setup, system: System, planned_rounds: int | None) -> Room:
    """Until the first round it may be set up again, and keeps its entrants."""
    tournament = room.tournament or Tournament(system)
    if tournament.rounds:
        raise Conflict(say("tournament.begun"))
    if room.playing:
        raise Conflict(say("room.playing"))
    tournament = replace(tournament, system=system, planned_rounds=planned_rounds)
    return replace(room, setup=setup, current=(), tournament=tournament)


def start_round(room: Room, number: int, rng: random.Random) -> Room:
    """Asking again for the round under way changes nothing."""
    tournament = room.require_tournament()
    if number == len(tournament.rounds):
        return room
    if number != len(tournament.rounds) + 1:
        raise Conflict(say("tournament.next_round", round=len(tournament.rounds) + 1))
    _require_results(tournament)
    if number > ROUNDS:
        raise OverLimit(say("tournament.most_rounds", most=ROUNDS))
    if len(tournament.active) < 2:
        raise Conflict(say("tournament.too_few"))
    new = next_round(tournament, rng)
    if not new.pairings:
        raise Conflict(say("tournament.all_met"))
    return replace(room, current=(), tournament=replace(tournament, rounds=(*tournament.rounds, new), finished=False))


def decide(room: Room, number: int, board: int, result: Result | None) -> Room:
    """Sets or corrects a result. Without one, a game of this round that never began is played after all."""
    tournament = room.require_tournament()
    pairing = tournament.pairing(number, board)
    if result is None:
        over = tournament.finished or number < len(tournament.rounds)
        if over or pairing.table or not set(pairing.people) <= set(tournament.active):
            raise Conflict(say("tournament.too_late"))
        pairing = replace(pairing, devices=(), ready=())
    return replace(room, tournament=tournament.with_pairing(number, board, replace(pairing, decided=result)))


def finish(room: Room) -> Room:
    """The standings are final, but for corrections. Another round opens it again."""
    tournament = room.require_tournament()
    _require_results(tournament)
    if not tournament.rounds:
        raise Conflict(say("tournament.no_round"))
    return replace(room, current=(), tournament=replace(tournament, finished=True))


def close(room: Room) -> Room:
    """Its standings are forgotten. Its games stay, and so do its people."""
    room.require_tournament()
    if room.playing:
        raise Conflict(say("room.playing"))
    return replace(room, current=(), tournament=None)


def _require_results(tournament: Tournament) -> None:
    if tournament.playing:
        raise Conflict(say("tournament.playing"))
