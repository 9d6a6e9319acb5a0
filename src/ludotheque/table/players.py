"""A player: a name, a face, and settings that belong to the page."""

import secrets
from collections.abc import Mapping
from typing import Any

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.files.nesting import checked_nesting
from ludotheque.table import json_text
from ludotheque.table.errors import OverLimit, say
from ludotheque.table.info import clean_name
from ludotheque.table.limits import SETTINGS_BYTES
from ludotheque.table.protocol import Player

FACES = ("cat", "dog", "fox", "rabbit", "bear", "panda", "koala", "lion", "tiger", "frog", "monkey", "pig")
CODE_LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 8
"""No letter or digit that could be read as another."""


def new_player(name: str, face: str, settings: Mapping[str, Any]) -> Player:
    return changed({"id": secrets.token_hex(8), "name": "", "face": "", "settings": {}}, name, face, settings)


def changed(player: Player, name: str | None, face: str | None, settings: Mapping[str, Any]) -> Player:
    """With what is given. Settings are merged by key, and `None` removes one."""
    if face is not None and face not in FACES:
        raise Error(say("player.face", value=quoted(face), words=", ".join(FACES)))
    merged = {key: value for key, value in {**player["settings"], **settings}.items() if value is not None}
    name = player["name"] if name is None else clean_name(name)
    result: Player = {"id": player["id"], "name": name, "face": face or player["face"], "settings": merged}
    # Measured within the player, since that is how deep they lie in an exported file.
    checked_nesting(result)
    try:
        size = len(json_text.dumps(merged))
    except TypeError:
        raise Error(say("player.settings")) from None
    if size > SETTINGS_BYTES:
        raise OverLimit(say("limit.settings", most=SETTINGS_BYTES))
    return result


def new_player_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """A code, whatever its case, spaces and dashes."""
    return "".join(filter(str.isalnum, text.upper()))
