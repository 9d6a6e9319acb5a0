"""The page itself, its files, its sentences and the list of games."""

import mimetypes
from functools import cache
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from pydantic import create_model

from ludotheque.core.sentences import Catalog
from ludotheque.kit.registry import folder_path, folders, presenter_of
from ludotheque.table import game_list, messages
from ludotheque.table.protocol import GameEntry, Json
from ludotheque.web.context import edition_of, manager_of
from ludotheque.web.replies import reply
from ludotheque.web.visitors import remember

SHELL = Path(__file__).parents[1] / "shell"
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
"""Windows takes these from its registry, which often has them wrong."""
router = APIRouter(tags=["games"])


class Files(StaticFiles):
    """A browser checks code again on each visit, so that it never runs half of an update. Pictures may wait a day."""

    def file_response(self, full_path: Any, *arguments: Any, **keywords: Any) -> Response:
        response = super().file_response(full_path, *arguments, **keywords)
        lasting = Path(full_path).suffix in (".svg", ".woff2")
        response.headers["cache-control"] = "max-age=86400" if lasting else "no-cache"
        return response


def mount_files(app: FastAPI) -> None:
    for suffix, kind in MEDIA_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/shell", Files(directory=SHELL))
    for folder in folders():
        if (board := folder_path(folder) / "board").is_dir():
            app.mount(f"/games/{folder}/board", Files(directory=board))


@router.get("/", include_in_schema=False)
@router.get("/grown-ups", include_in_schema=False)
@router.get("/grown-ups/{player_id}", include_in_schema=False)
@router.get("/join", include_in_schema=False)
@router.get("/tv", include_in_schema=False)
@router.get("/room/{room_id}", include_in_schema=False)
@router.get("/room/{room_id}/{page}", include_in_schema=False)
@router.get("/table/{table_id}", include_in_schema=False)
@router.get("/game/{game_id}/{page}", include_in_schema=False)
async def page(request: Request) -> Response:
    # The page names its files from the root, and is served at every depth.
    html = (SHELL / "index.html").read_bytes().replace(b'="shell/', b'="/shell/')
    return remember(request, HTMLResponse(html, headers={"cache-control": "no-store"}))


@router.get("/health", response_model=create_model("Health", status=Literal["ok"]))
async def health(request: Request) -> Response:
    """Answers 200 while the server can read its database."""
    storage = manager_of(request).storage
    await storage.run(storage.count)
    return reply({"status": "ok"})


@router.get("/api/features", response_model=create_model("FeatureList", features=list[str]))
async def features(request: Request) -> Response:
    """What this edition has, among the things that only a server can offer."""
    return reply({"features": edition_of(request).features})


@router.get("/api/games", response_model=create_model("GameList", games=list[GameEntry]))
async def games(request: Request) -> Response:
    """The games, with their options for each number of players and the operator's own bots."""
    return reply({"games": edition_of(request).games()})


@router.get("/api/games/{game_id}/reference", response_model=Json)
async def reference(game_id: str) -> Response:
    """A game's default components, as its board draws them."""
    return reply(messages.reference(presenter_of(game_list.game_for_table(game_id, {}))))


@router.get("/api/texts/{language}", response_model=dict[str, str])
async def texts(language: Literal["en", "fr"]) -> Response:
    """Every sentence that a page may need, by key."""
    return reply(_sentences(language))


@cache
def _sentences(language: str) -> dict[str, str]:
    own = [package for folder, package in folders().items() if (folder_path(folder) / "texts").is_dir()]
    features = [f"ludotheque.web.{texts.parent.name}" for texts in SHELL.parent.glob("*/texts")]
    catalogs = map(Catalog, ["ludotheque.core", "ludotheque.table", "ludotheque.web", *features, *own])
    return {f"{book.name}.{key}": sentence for book in catalogs for key, sentence in book.sentences(language).items()}
