"""What the app answers the same to everyone, as files, so that the home page needs no Python."""

import asyncio
import json
import sqlite3
from contextlib import closing
from itertools import product
from urllib.parse import parse_qsl

from starlette.types import ASGIApp

from ludotheque.core.errors import Error
from ludotheque.core.sentences import LANGUAGES
from ludotheque.kit.printing import Paper
from ludotheque.pocket import client
from ludotheque.pocket.app import FEATURES, LIMITS, game_entries
from ludotheque.pocket.site.cache import say
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage
from ludotheque.web.edition import Edition
from ludotheque.web.printing import routes as printing
from ludotheque.web.printing.queue import PdfQueue
from ludotheque.web.shared_app import shared_app

_INDEX = "api/answers.json"


def answer_files(*, pdfs: bool) -> dict[str, bytes]:
    """The files by path, with the index that gives the file of each request."""
    with closing(Storage(sqlite3.connect(":memory:"))) as storage:
        app = shared_app(TableManager(storage, LIMITS), Edition([printing.router], FEATURES, game_entries))
        app.state.pdf_queue = PdfQueue(in_place=True)
        answers = asyncio.run(_answers(app, pdfs=pdfs))
    index = {request: _file_name(request) for request in answers}
    return {index[request]: body for request, body in answers.items()} | {_INDEX: json.dumps(index).encode()}


async def _answers(app: ASGIApp, *, pdfs: bool) -> dict[str, bytes]:
    answers: dict[str, bytes] = {}

    async def ask(path: str) -> bytes:
        status, _, answers[path] = await client.request(app, "GET", path)
        if status != 200:
            raise Error(say("site.answer", path=path, output=answers[path].decode()))
        return answers[path]

    for path in ("/api/features", *(f"/api/texts/{language}" for language in LANGUAGES)):
        await ask(path)
    for game_id in json.loads(await ask("/api/lessons"))["games"]:
        await ask(f"/api/lessons/{game_id}")
    for game in json.loads(await ask("/api/games"))["games"]:
        path = f"/api/games/{game['id']}"
        await ask(f"{path}/reference")
        if game["puzzles"]:
            await ask(f"/api/puzzles/{game['id']}")
        if not pdfs:
            answers[f"{path}/printouts"] = b'{"printouts":[]}'
            continue
        kinds = json.loads(await ask(f"{path}/printouts"))["printouts"] + ["puzzles"] * game["puzzles"]
        for kind, paper, language in product(kinds, Paper, LANGUAGES):
            await ask(f"{path}/{kind}.pdf?paper={paper}&language={language}")
    return answers


def _file_name(request: str) -> str:
    path, _, query = request.lstrip("/").partition("?")
    name = "-".join([path.removesuffix(".pdf"), *(value for _, value in parse_qsl(query))])
    return name + (".pdf" if path.endswith(".pdf") else ".json")
