"""JSON as the table stores and sends it: by orjson, or in a browser, for which it has no build, by Pydantic."""

import sys
from typing import Any


def portable_dumps(value: object) -> bytes:
    from pydantic_core import PydanticSerializationError, to_json

    try:
        return to_json(value, fallback=list, inf_nan_mode="null")
    except PydanticSerializationError as error:
        raise TypeError(error) from None


if sys.platform == "emscripten":
    import json

    dumps, loads = portable_dumps, json.loads
else:
    import orjson

    def dumps(value: object) -> bytes:
        """Any other collection becomes a list. Raises `TypeError` for what JSON cannot hold."""
        return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS)

    def loads(text: str | bytes) -> Any:
        return orjson.loads(text)
