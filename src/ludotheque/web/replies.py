"""HTTP answers and refusals. A route declares its `response_model`, and `reply` sends it without validation."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import create_model
from starlette.responses import Response

from ludotheque.core.errors import Error, IllegalMove, MalformedMove
from ludotheque.core.sentences import Catalog, quoted
from ludotheque.table import json_text
from ludotheque.table.errors import Conflict, Damaged, Forbidden, NotFound, NotStored, OverLimit, Stale
from ludotheque.table.protocol import ErrorDetails, Refusal, sentence

say = Catalog("ludotheque.web")

Empty = create_model("Empty")
Revision = create_model("Revision", revision=int)
TableId = create_model("TableId", id=str)


class NoToken(Error):
    """A request without a visitor's token."""


class TooLarge(Error):
    """A body past the limit."""


_KINDS: dict[type[Error], tuple[int, str]] = {
    Error: (400, "bad_input"),
    NoToken: (401, "no_token"),
    Forbidden: (403, "forbidden"),
    NotFound: (404, "not_found"),
    Conflict: (409, "conflict"),
    Stale: (409, "stale"),
    TooLarge: (413, "too_large"),
    IllegalMove: (422, "illegal_move"),
    MalformedMove: (422, "malformed_move"),
    OverLimit: (429, "over_limit"),
    Damaged: (500, "damaged"),
    NotStored: (507, "not_stored"),
}


def dumps(content: object) -> bytes:
    try:
        return json_text.dumps(content)
    except TypeError:
        # A refusal may quote what the quick encoder will not take: a huge number, or half of a surrogate pair.
        return json.dumps(content, default=list).encode()


def reply(content: object, status: int = 200) -> Response:
    return Response(dumps(content), status, {"cache-control": "no-store"}, "application/json")


def misshapen(fault: Mapping[str, Any]) -> Error:
    """One of Pydantic's faults."""
    return Error(say("refusal.shape", place=quoted(".".join(map(str, fault["loc"]))), fault=fault["msg"]))


def describe(error: Error) -> tuple[int, ErrorDetails]:
    status, code = next(_KINDS[kind] for kind in type(error).__mro__ if kind in _KINDS)
    return status, {"code": code, "message": str(error), "text": sentence(error.text)}


def refusal(error: Error) -> Response:
    status, details = describe(error)
    return reply(Refusal(error=details), status)
