"""The ASGI app: the routes behind the guard, and one shape for every refusal."""

from collections import Counter
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from ludotheque.core.errors import Error
from ludotheque.core.words import quoted
from ludotheque.table.coach import Coach
from ludotheque.table.hall import Hall
from ludotheque.table.refusals import NotFound
from ludotheque.web import joining, live, pages, playing, studying, tables
from ludotheque.web.address import Address
from ludotheque.web.components import routes as components
from ludotheque.web.guard import Guard
from ludotheque.web.lessons import routes as lessons
from ludotheque.web.printing import routes as printing
from ludotheque.web.replies import misshapen, refusal, say


def application(hall: Hall, address: Address) -> ASGIApp:
    # The stock documentation pages load from another host, so only the schema is served.
    app = FastAPI(title="Ludothèque", version=version("ludotheque"), docs_url=None, redoc_url=None)
    app.state.hall, app.state.address, app.state.sockets = hall, address, Counter[str]()
    app.state.coach = Coach(hall.workers)
    for module in (playing, live, tables, joining, studying, lessons, components, printing, pages):
        app.include_router(module.router)
    pages.mount_files(app)
    for kind in (Error, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    return Guard(app, address, hall.limits)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal(misshapen(error.errors()[0]))
    if isinstance(error, HTTPException):
        if error.status_code == 400:
            return refusal(Error(say("refusal.json")))
        return refusal(NotFound(say("refusal.route", method=quoted(request.method), path=quoted(request.url.path))))
    assert isinstance(error, Error)
    return refusal(error)
