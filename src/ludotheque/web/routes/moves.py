"""The routes by which a game is played."""

from fastapi import APIRouter, Request, Response

from ludotheque.table import reactions
from ludotheque.table.protocol import CoachMoments, Hint, Trial
from ludotheque.web.bodies import Aid, Batch, Consent, Draft, ForSeat, NewReaction, Pause
from ludotheque.web.context import at_table, coach_of, manager_of
from ludotheque.web.replies import Empty, Revision, TableId, reply

router = APIRouter(prefix="/api/tables/{table_id}", tags=["playing"])


@router.post("/moves", response_model=Revision)
async def play(request: Request, table_id: str, body: Batch) -> Response:
    """Plays one seat's moves as one. The answer comes once they are on the disk."""
    table, visitor = await at_table(request, table_id)
    await table.play(visitor, body.seat, body.counter, body.id, body.moves)
    return reply({"revision": table.revision})


@router.post("/try", response_model=Trial)
async def try_moves(request: Request, table_id: str, body: Draft) -> Response:
    """Shows what moves would do, without playing them, up to the first that would reveal something."""
    table, visitor = await at_table(request, table_id)
    return reply(table.try_moves(visitor, body.seat, body.moves))


@router.post("/hint", response_model=Hint)
async def hint(request: Request, table_id: str, body: Draft) -> Response:
    """What the hard bot would play after the given moves, and why."""
    table, visitor = await at_table(request, table_id)
    return reply(await manager_of(request).hint(table, visitor, body.seat, body.moves))


@router.post("/moments", response_model=CoachMoments)
async def moments(request: Request, table_id: str, body: ForSeat) -> Response:
    """The decisions that cost one's own seat most in a finished game, judged by what it could know then."""
    table, visitor = await at_table(request, table_id)
    await manager_of(request).require_help(visitor, table.history.opening.game, "coach")
    return reply(await coach_of(request).moments(visitor, table, body.seat))


@router.post("/takeback", response_model=Revision)
async def ask_takeback(request: Request, table_id: str, body: ForSeat) -> Response:
    """Takes back the seat's last decision, or asks the other people for their consent."""
    table, visitor = await at_table(request, table_id)
    await table.ask_takeback(visitor, body.seat)
    return reply({"revision": table.revision})


@router.post("/consent", response_model=Revision)
async def answer_takeback(request: Request, table_id: str, body: Consent) -> Response:
    """Agrees to a takeback, refuses it, or withdraws one's own request."""
    table, visitor = await at_table(request, table_id)
    await table.answer_takeback(visitor, body.seat, agree=body.agree)
    return reply({"revision": table.revision})


@router.post("/aid", response_model=Revision)
async def switch_aid(request: Request, table_id: str, body: Aid) -> Response:
    """Turns one of the game's aids on or off, for the whole table."""
    table, visitor = await at_table(request, table_id)
    await table.switch_aid(visitor, body.name, on=body.on)
    return reply({"revision": table.revision})


@router.post("/pause", response_model=Revision)
async def pause(request: Request, table_id: str, body: Pause) -> Response:
    """Stops a timed table, or lets it go on. Only its host may."""
    table, visitor = await at_table(request, table_id)
    await table.pause(visitor, paused=body.paused)
    return reply({"revision": table.revision})


@router.post("/react", response_model=Empty)
async def react(request: Request, table_id: str, body: NewReaction) -> Response:
    """Shows a picture by the seat's face on every open page, or nudges those who are awaited."""
    table, visitor = await at_table(request, table_id)
    reactions.react(table, visitor, body.seat, body.name, manager_of(request).time_source.time())
    return reply({})


@router.post("/resign", response_model=Revision)
async def resign(request: Request, table_id: str, body: ForSeat) -> Response:
    """Ends the game. With three or more players, a bot takes the seat instead."""
    table, visitor = await at_table(request, table_id)
    await table.resign(visitor, body.seat)
    return reply({"revision": table.revision})


@router.post("/rematch", response_model=TableId)
async def rematch(request: Request, table_id: str) -> Response:
    """The group's next table, with the seats moved on by one."""
    table, visitor = await at_table(request, table_id)
    return reply({"id": await manager_of(request).rematch(table, visitor)})
