"""The routes of a room's tournament. All are the host's, but for reading it and sitting down."""

import asyncio
import random
from functools import reduce

from fastapi import APIRouter, Request, Response
from pydantic import Field, create_model

from ludotheque.core.errors import Error
from ludotheque.core.sentences import LanguageCode
from ludotheque.table.errors import say
from ludotheque.table.limits import ENTRANTS, ROSTER_LENGTH, ROUNDS
from ludotheque.table.rooms.room import Room, Setup
from ludotheque.table.tournaments import devices, entries, messages, rounds
from ludotheque.table.tournaments.protocol import MistakeSummary, TournamentRounds
from ludotheque.table.tournaments.roster import read_roster
from ludotheque.table.tournaments.tournament import Result, System
from ludotheque.web.bodies import Body, NewManners
from ludotheque.web.replies import Revision, reply
from ludotheque.web.rooms.bodies import ForDevice, PersonNumber, RoomSetup
from ludotheque.web.rooms.context import Hosted, Joined, rooms_of
from ludotheque.web.rooms.routes import changed
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/rooms/{room_id}/tournament", tags=["tournaments"])


class TournamentManners(NewManners):
    hints: bool = False
    takebacks: bool = False
    coach: bool = False


class NewTournament(RoomSetup):
    manners: TournamentManners = TournamentManners.model_construct()
    system: System = "swiss"
    rounds: int | None = Field(None, ge=1, le=ROUNDS, description="How many a Swiss tournament is expected to have.")


class NewEntrants(Body):
    text: str = Field("", max_length=ROSTER_LENGTH, description="Names, as typed or as copied from a spreadsheet.")
    people: list[PersonNumber] = Field([], max_length=ENTRANTS, description="People of the room.")


class ForRound(Body):
    round: int = Field(ge=1, le=10**9)


class ForBoard(ForRound):
    board: int = Field(ge=1, le=10**9)


class BoardResult(ForBoard):
    result: Result | None = Field(description="`null` has a game that never began played after all.")


class BoardDevice(ForBoard, ForDevice):
    pass


class DeviceUse(ForDevice):
    used: bool


class Workbook(Response):
    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@router.post("", response_model=Revision)
async def set_up_tournament(request: Request, room: Hosted, body: NewTournament) -> Response:
    """Gives the room a tournament, or changes one that has not begun."""
    setup = Setup(body.game, 2, body.options, body.open_hands, body.aids, manners=body.manners.value())
    await asyncio.to_thread(rounds.check, setup)
    return await changed(request, room, lambda value: rounds.set_up(value, setup, body.system, body.rounds))


@router.get("", response_model=TournamentRounds)
async def read_tournament(request: Request, room: Joined) -> Response:
    """Every round, and the standings."""
    await rooms_of(request).change(room)
    return reply(messages.all_rounds(room.value.require_tournament()))


@router.delete("", response_model=Revision)
async def close_tournament(request: Request, room: Hosted) -> Response:
    """Forgets the tournament. Its games stay."""
    return await changed(request, room, rounds.close)


@router.post("/entrants", response_model=create_model("Entered", revision=int, already=list[str]))
async def add_entrants(request: Request, room: Hosted, body: NewEntrants) -> Response:
    """They play from the next round on. The names that were `already` entered add nobody."""
    names, active = await asyncio.to_thread(read_roster, body.text), room.value.require_tournament().active
    if not (names or body.people):
        raise Error(say("tournament.no_names"))
    already = [name for name in names if (it := entries.namesake(room.value, name)) and it.number in active]

    def enter(value: Room) -> Room:
        return entries.with_names(reduce(entries.with_entrant, body.people, value), names, rooms_of(request).limits)

    await rooms_of(request).change(room, enter)
    return reply({"revision": room.revision, "already": already})


@router.delete("/entrants/{number}", response_model=Revision)
async def withdraw_entrant(request: Request, room: Hosted, number: int) -> Response:
    """They keep their results, and lose any game that they have yet to finish."""
    return await changed(request, room, lambda value: entries.without_entrant(value, number))


@router.post("/rounds", response_model=Revision)
async def start_round(request: Request, room: Hosted, body: ForRound) -> Response:
    """Pairs the entrants, and calls the pairs to their devices."""
    return await changed(request, room, lambda value: rounds.start_round(value, body.round, random.Random()))


@router.post("/ready", response_model=Revision)
async def sit_down(request: Request, room: Joined, body: ForBoard) -> Response:
    """Whoever was called to this device is there. The table is dealt once both are."""
    visitor = visitor_of(request)
    return await changed(request, room, lambda value: devices.sit_down(value, visitor, body.round, body.board))


@router.post("/result", response_model=Revision)
async def decide_game(request: Request, room: Hosted, body: BoardResult) -> Response:
    """Decides an unfinished game, or corrects a result of any round."""
    return await changed(request, room, lambda value: rounds.decide(value, body.round, body.board, body.result))


@router.post("/move", response_model=Revision)
async def move_game(request: Request, room: Hosted, body: BoardDevice) -> Response:
    """Calls a pair to another device, where its game goes on."""
    return await changed(request, room, lambda value: devices.move(value, body.round, body.board, body.device))


@router.post("/devices", response_model=Revision)
async def use_device(request: Request, room: Hosted, body: DeviceUse) -> Response:
    """Lends a device to all pairs, or sets it aside."""
    return await changed(request, room, lambda value: devices.use(value, body.device, used=body.used))


@router.post("/finish", response_model=Revision)
async def finish_tournament(request: Request, room: Hosted) -> Response:
    """Shows the standings as final."""
    return await changed(request, room, rounds.finish)


@router.get("/standings.xlsx", response_class=Workbook)
async def export_standings(room: Hosted, language: LanguageCode = LanguageCode.EN) -> Response:
    """The standings and every game, as a workbook."""
    name, contents = await asyncio.to_thread(_workbook, room.value, language)
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Workbook(contents, headers=headers)


@router.get("/mistakes", response_model=MistakeSummary)
async def read_mistakes(request: Request, room: Hosted) -> Response:
    """What each entrant got wrong, in the games that the coach has gone through."""
    return reply(request.app.state.reviewer.summary(room))


@router.post("/mistakes", response_model=MistakeSummary)
async def find_mistakes(request: Request, room: Hosted) -> Response:
    """Has the coach go through the other finished games, and answers at once."""
    request.app.state.reviewer.start(room)
    return await read_mistakes(request, room)


def _workbook(room: Room, language: str) -> tuple[str, bytes]:
    from ludotheque.web.tournaments.workbook import file_name, workbook

    return file_name(language), workbook(room, language)
