"""The routes that export, read and check an owner's components, and that serve a table's own pictures."""

import asyncio
import base64
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import Field, create_model

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Catalog, quoted
from ludotheque.files import photos
from ludotheque.files.disk import File
from ludotheque.table import components
from ludotheque.table.errors import NotFound
from ludotheque.table.protocol import CheckedComponents, OwnForms, OwnReference, Refusal, sentence
from ludotheque.table.workers import WorkerFailed
from ludotheque.web.bodies import Body, OptionValues, Word
from ludotheque.web.context import at_table, manager_of
from ludotheque.web.replies import describe, reply
from ludotheque.web.visitors import visitor_of

router = APIRouter(prefix="/api", tags=["components"])
picture_router = APIRouter(prefix="/api", tags=["components"])
"""The routes that need Pillow."""
say = Catalog("ludotheque.web.components")
T = TypeVar("T")
_PATH = "/games/{game_id}/components"
FileName = Annotated[str, Field(max_length=255)]
Contents = create_model("Contents", contents=Any)
EncodedFile = create_model("EncodedFile", file=str)


class OwnComponents(Body):
    components: OptionValues = Field({}, max_length=9, description="Contents by option. The others are stand-ins.")


class PictureFiles(Body):
    pictures: dict[FileName, str] = Field({}, max_length=200, description="Picture files in base 64, by name.")


class Upload(PictureFiles):
    name: FileName
    file: str = Field(description="In base 64.")


class Illustration(OwnComponents, PictureFiles):
    pass


class Export(OwnComponents):
    format: Word
    language: Literal["en", "fr"] = "en"


@router.post(f"{_PATH}/forms", response_model=OwnForms)
async def forms(request: Request, game_id: str, body: OwnComponents) -> Response:
    """The numbers of players and the options that these components allow."""
    visitor_of(request)
    return reply(await asyncio.to_thread(components.forms, game_id, body.components))


@router.post(f"{_PATH}/reference", response_model=OwnReference)
async def reference(request: Request, game_id: str, body: OwnComponents) -> Response:
    """These components, as the game's board draws them."""
    return await _answer(request, game_id, components.reference, [game_id, body.components], dict)


@router.post(f"{_PATH}/check", response_model=CheckedComponents)
async def check(request: Request, game_id: str, body: OwnComponents) -> Response:
    """The components as understood, their preview, and how they play in each game."""
    arguments = [game_id, body.components, manager_of(request).limits]
    return await _answer(request, game_id, components.check, arguments, dict)


@router.post(f"{_PATH}/{{name}}/upload", response_model=Contents)
async def upload(request: Request, game_id: str, name: str, body: Upload) -> Response:
    """The contents of a file, or else all its `faults`. Nothing is stored."""
    file = File(body.name, _decoded(body.name, body.file), pictures=_pictures(body))
    file.within(manager_of(request).limits.file_bytes)
    return await _answer(request, game_id, components.read, [game_id, name, file], _as_contents)


@picture_router.post(f"{_PATH}/{{name}}/illustrate", response_model=Contents)
async def illustrate(request: Request, game_id: str, name: str, body: Illustration) -> Response:
    """A component's contents with more pictures."""
    arguments = [game_id, name, body.components, _pictures(body)]
    return await _answer(request, game_id, components.illustrate, arguments, _as_contents)


@router.post(f"{_PATH}/{{name}}/export", response_model=EncodedFile)
async def export(request: Request, game_id: str, name: str, body: Export) -> Response:
    """A component as a `file` to edit, in base 64."""
    arguments = [game_id, name, body.components, body.format, body.language]
    return await _answer(request, game_id, components.export, arguments, _as_file)


@picture_router.post(f"{_PATH}/shrink", response_model=EncodedFile)
async def shrink(request: Request, game_id: str) -> Response:
    """The picture that is the request's body, as the small `file` that a component would keep, in base 64."""
    return await _answer(request, game_id, photos.shrunk, [await request.body()], _as_file)


@router.get("/tables/{table_id}/pictures/{digest}", response_class=Response)
async def picture(request: Request, table_id: str, digest: str) -> Response:
    """The picture that a table's messages call `own/<digest>`."""
    table, _ = await at_table(request, table_id)
    found = components.pictures_of(table.history.state.game).get(digest)
    if found is None:
        raise NotFound(say("no_picture"))
    return Response(found, 200, {"cache-control": "private, max-age=31536000, immutable"}, photos.MEDIA_TYPE)


async def _answer(
    request: Request, game_id: str, function: Callable[..., T], arguments: list[Any], shape: Callable[[T], object]
) -> Response:
    """Has a worker do the work, so that no file, however slow to read, holds up a table."""
    visitor_of(request)
    components.component_set(game_id)
    try:
        result: Any = await manager_of(request).workers.analyse(components.attempt, function, *arguments)
    except WorkerFailed:
        raise Error(say("failed")) from None
    if not isinstance(result, Error):
        return reply(shape(result))
    status, details = describe(result)
    return reply(Refusal(error={**details, "faults": [sentence(fault) for fault in result.faults]}), status)


def _as_contents(contents: object) -> object:
    return {"contents": contents}


def _as_file(contents: bytes) -> object:
    return {"file": base64.b64encode(contents).decode()}


def _pictures(body: PictureFiles) -> dict[str, bytes]:
    return {name: _decoded(name, text) for name, text in body.pictures.items()}


def _decoded(name: str, text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise Error(say("base64", name=quoted(name))) from None
