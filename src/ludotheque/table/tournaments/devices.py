"""Where a round's games are played: pairs wait, are called to devices, and get their table once they sit down.

An entrant's own device serves only their games. Any other is a tablet, on which pairs take turns.
"""

from collections.abc import Container
from dataclasses import replace

from ludotheque.table.errors import Conflict, Forbidden, say
from ludotheque.table.rooms.room import Device, Ending, Place, Room
from ludotheque.table.tournaments import entries
from ludotheque.table.tournaments.tournament import FORFEIT_WINS, WINS, Pairing, Result, Tournament


def advance(room: Room, present: Container[int]) -> Room:
    """All that follows by itself from a change: results, forfeits, calls to free devices, and tables."""
    if room.tournament is None:
        return room
    for person in room.tournament.active:
        if room.people[person].left and not room.tournament.finished:
            room = entries.without_entrant(room, person)
    tournament = room.require_tournament()
    if not tournament.rounds:
        return room
    pairings = [_settled(room, tournament, pairing) for pairing in tournament.pairings]
    for index, pairing in enumerate(pairings):
        if pairing.result is None and not pairing.devices:
            pairings[index] = replace(pairing, devices=_free_devices(room, pairing, _busy(pairings), present))
    for index, pairing in enumerate(pairings):
        if pairing.result is None:
            room, pairings[index] = _with_table(room, pairing)
    return replace(room, tournament=tournament.with_pairings(pairings))


def in_use(room: Room) -> list[int]:
    """The devices that games may be played on. Unless the organiser says otherwise, the entrants' and nobody's."""
    tournament = room.require_tournament()
    own = {room.people[person].device for person in tournament.active}
    taken = {person.device for person in room.people}

    def by_default(device: Device) -> bool:
        return device.number in own or not (device.number in taken or device.screen or device.visitor == room.host)

    return [device.number for device in room.devices if tournament.in_use.get(device.number, by_default(device))]


def tablets(room: Room) -> list[int]:
    """Those in use that any pair may be called to."""
    tournament = room.require_tournament()
    return [number for number in in_use(room) if tournament.in_use.get(number) or not room.people_at(number)]


def use(room: Room, device: int, *, used: bool) -> Room:
    """Lends a device to all pairs, or sets it aside. A game on one that is set aside waits for another."""
    tournament = room.require_tournament()
    return replace(room, tournament=replace(tournament, in_use={**tournament.in_use, room.device(device).number: used}))


def move(room: Room, number: int, board: int, device: int) -> Room:
    """Calls a pair to another device, where a game that has begun goes on. A pair that was only called there waits."""
    tournament = room.require_tournament()
    pairing = _unfinished(tournament, number, board)
    for other_board, other in enumerate(tournament.pairings, 1):
        if other_board != board and other.result is None and device in other.devices:
            if other.seated:
                raise Conflict(say("tournament.device_busy"))
            tournament = tournament.with_pairing(number, other_board, replace(other, devices=(), ready=()))
    tournament = tournament.with_pairing(number, board, replace(pairing, devices=(device, device), ready=()))
    room = replace(room, tournament=tournament)
    return room if device in in_use(room) else use(room, device, used=True)


def sit_down(room: Room, visitor: str, number: int, board: int) -> Room:
    """Whoever was called to the visitor's device is there."""
    tournament, device = room.require_tournament(), room.own_device(visitor).number
    pairing = _unfinished(tournament, number, board)
    if device not in pairing.devices:
        raise Forbidden(say("tournament.not_called"))
    ready = tuple(sorted({*pairing.ready, device}))
    return replace(room, tournament=tournament.with_pairing(number, board, replace(pairing, ready=ready)))


def _unfinished(tournament: Tournament, number: int, board: int) -> Pairing:
    pairing = tournament.pairing(number, board)
    if pairing.result:
        raise Conflict(say("finished").showing("shell/flag"))
    return pairing


def _settled(room: Room, tournament: Tournament, pairing: Pairing) -> Pairing:
    """With its table's result, or else a withdrawal's, and without devices that have gone."""
    if pairing.table and not tournament.finished:
        ended, pairing = pairing.result, replace(pairing, played=_result(room.game_at(pairing.table).ending))
        if ended and not pairing.result:
            # Its end was taken back, and another pair may have its device by now.
            pairing = replace(pairing, devices=(), ready=())
    if pairing.result:
        return pairing
    staying = [seat for seat, person in enumerate(pairing.people) if person in tournament.active]
    if len(staying) < 2:
        wins = WINS if pairing.table else FORFEIT_WINS
        return replace(pairing, decided=wins[staying[0]] if staying else "none")
    return pairing if set(pairing.devices) <= set(in_use(room)) else replace(pairing, devices=(), ready=())


def _result(ending: Ending | None) -> Result | None:
    """Whoever leaves their seat to a bot loses."""
    if ending is None:
        return None
    if ending.abandoned or len(ending.bots) == 2:
        return "none"
    if ending.bots:
        return WINS[1 - ending.bots[0]]
    return WINS[ending.winners[0]] if len(ending.winners) == 1 else "draw"


def _busy(pairings: list[Pairing]) -> set[int]:
    return {device for pairing in pairings if pairing.result is None for device in pairing.devices}


def _free_devices(room: Room, pairing: Pairing, busy: set[int], present: Container[int]) -> tuple[int, ...]:
    """By seat: each their own, or else the own device of one, or else a tablet that is switched on."""
    free = [number for number in in_use(room) if number not in busy]
    own = [device for person in pairing.people if (device := room.people[person].device) in free]
    if own:
        return own[0], own[-1]
    return next(((number, number) for number in tablets(room) if number in free and number in present), ())


def _with_table(room: Room, pairing: Pairing) -> tuple[Room, Pairing]:
    """A game that has begun has no device until its pair has sat down again."""
    places = tuple(
        Place(person, pairing.devices[seat] if pairing.seated else None) for seat, person in enumerate(pairing.people)
    )
    if pairing.table is None:
        if not pairing.seated:
            return room, pairing
        room = room.with_game(places)
        return room, replace(pairing, table=room.games[-1].table)
    games = (replace(game, places=places) if game.table == pairing.table else game for game in room.games)
    return replace(room, games=tuple(games)), pairing
