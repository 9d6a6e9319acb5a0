"""A short way to the table for moves, which are nearly all of a busy server's requests.

FastAPI's routing and dependencies cost about as much as playing, storing and telling a move. A well-formed move skips
them here. Any other request goes on to the app, whose route for moves gives the schema and names what is malformed.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludotheque.core.errors import Error
from ludotheque.web import playing
from ludotheque.web.bodies import Batch
from ludotheque.web.replies import refusal

_MOVES = re.compile(r"/api/tables/(\w+)/moves")


class Express:
    """Stands behind the guard, which hands over a body in one piece."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _MOVES.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if path is None or (b"content-type", b"application/json") not in scope["headers"]:
            await self._app(scope, receive, send)
            return
        message = await receive()
        try:
            response = await playing.play(
                Request({**scope, "app": self._app}), path[1], Batch.model_validate_json(message["body"])
            )
        except ValidationError:

            async def again() -> Message:
                return message

            await self._app(scope, again, send)
            return
        except Error as error:
            response = refusal(error)
        await response(scope, receive, send)
