"""The routes that carry a visitor's players and games to one file, and back."""

from fastapi import APIRouter, Request, Response

from ludotheque.table.collection import transfer
from ludotheque.table.protocol import ImportedCollection, Json
from ludotheque.web.context import manager_of
from ludotheque.web.replies import reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api/collection", tags=["collection"])


@router.get("", response_model=Json)
async def export_collection(request: Request) -> Response:
    """The visitor's players and games, as a file. It counts as `left_out` those still being played with others."""
    return reply(await transfer.export_file(manager_of(request), visitor_of(request)))


@router.post("", response_model=ImportedCollection)
async def import_collection(request: Request) -> Response:
    """Adds what the visitor lacks of the file that is the request's body."""
    return reply(await transfer.import_file(manager_of(request), visitor_of(request), await request.body()))
