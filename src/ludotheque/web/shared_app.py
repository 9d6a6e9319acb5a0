"""The routes that both editions have, and one shape for every refusal. All that it imports must run in Pyodide."""

from collections import Counter
from importlib.metadata import version

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.table.coach import Coach
from ludotheque.table.errors import NotFound
from ludotheque.table.manager import TableManager
from ludotheque.web.components import routes as components
from ludotheque.web.edition import Edition
from ludotheque.web.lessons import routes as lessons
from ludotheque.web.puzzles import routes as puzzles
from ludotheque.web.replies import misshapen, refusal, say
from ludotheque.web.routes import coach, collection, moves, pages, players, seats, socket, tables
from ludotheque.web.schema import REFUSALS, DescribedApp


def shared_app(manager: TableManager, edition: Edition) -> DescribedApp:
    # The stock documentation pages load from another host, so only the schema is served.
    app = DescribedApp(title="Ludothèque", version=version("ludotheque"), docs_url=None, redoc_url=None)
    app.state.manager, app.state.edition, app.state.sockets = manager, edition, Counter[str]()
    app.state.coach = Coach(manager.workers)
    for router in edition.routers:
        app.include_router(router, responses=REFUSALS)
    for module in (moves, socket, tables, seats, players, collection, coach, lessons, puzzles, components, pages):
        app.include_router(module.router, responses=REFUSALS)
    for kind in (Error, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal(misshapen(error.errors()[0]))
    if isinstance(error, HTTPException):
        if error.status_code == 400:
            return refusal(Error(say("refusal.json")))
        return refusal(NotFound(say("refusal.route", method=quoted(request.method), path=quoted(request.url.path))))
    assert isinstance(error, Error)
    return refusal(error)
