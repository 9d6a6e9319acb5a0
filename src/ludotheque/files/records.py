"""A game record as a JSON file."""

import json
from collections.abc import Mapping
from typing import Any

from ludotheque.core.errors import Error
from ludotheque.core.records import FORMAT
from ludotheque.core.sentences import say
from ludotheque.files.disk import decoded
from ludotheque.files.nesting import checked_nesting, too_deep


def decode(contents: bytes) -> Any:
    """The JSON in a record file, whichever encoding an editor saved it in."""
    try:
        return checked_nesting(json.loads(decoded(contents)))
    except json.JSONDecodeError as error:
        raise Error(say("record.not_json", line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise Error(say("record.foreign", format=FORMAT)) from None


def encode(record: Mapping[str, Any]) -> str:
    """The text of a record file: a field a line, then a move a line."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    fields = [f"  {compact(name)}: {compact(value)}" for name, value in record.items() if name != "moves"]
    moves = ",".join(f"\n    {compact(pair)}" for pair in record["moves"])
    return "{\n" + ",\n".join([*fields, f'  "moves": [{moves}\n  ]']) + "\n}\n"
