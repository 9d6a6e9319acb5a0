"""Who is asking. A visitor holds a random token, and the server keeps only its hash."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ludotheque.web.replies import NoToken, say

COOKIE = "ludotheque"
_LONGEST_COOKIE_LIFE = 400 * 24 * 3600
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        token = connection.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def visitor_of(connection: HTTPConnection) -> str:
    token = token_of(connection)
    if token is None:
        raise NoToken(say("refusal.token"))
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def remember(connection: HTTPConnection, response: Response) -> Response:
    """Gives a browser its token, or renews the one that it has, out of the reach of scripts."""
    token, secure = token_of(connection) or new_token(), connection.url.scheme == "https"
    response.set_cookie(COOKIE, token, _LONGEST_COOKIE_LIFE, httponly=True, secure=secure, samesite="lax")
    return response
