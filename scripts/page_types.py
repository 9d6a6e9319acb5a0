"""Writes the page's types for the server's answers, `web/shell/protocol.d.ts`, from a server's OpenAPI schema."""

import json
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

from ludotheque.bench.server_process import ServerProcess

TARGET = Path(__file__).resolve().parents[1] / "src/ludotheque/web/shell/protocol.d.ts"
HEADER = "// Written by scripts/page_types.py from /openapi.json. To change it, edit table/protocol.py or a route.\n"
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def typescript(schema: dict[str, Any]) -> str:
    """The TypeScript type of a JSON schema."""
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"anyOf": list(choices)}:
            return " | ".join(map(typescript, choices))
        case {"const": value}:
            return json.dumps(value)
        case {"enum": list(values)}:
            return " | ".join(map(json.dumps, values))
        case {"type": "array", "items": dict(items)}:
            item = typescript(items)
            return f"({item})[]" if "|" in item else f"{item}[]"
        case {"type": "object", "properties": dict(fields)}:
            marks = {name: "" if name in schema.get("required", ()) else "?" for name in fields}
            lines = [f"  {name}{marks[name]}: {typescript(field)};\n" for name, field in fields.items()]
            return f"{{\n{''.join(lines)}}}"
        case {"type": "object"}:
            names = schema.get("propertyNames", {})
            keys = typescript(names) if "$ref" in names else "string"
            values = schema.get("additionalProperties", True)
            return f"Record<{keys}, {'any' if values is True else typescript(values)}>"
        case {"type": str(kind)}:
            return SCALARS[kind]
    if schema.keys() <= {"title"}:
        return "any"
    raise ValueError(f"No TypeScript is known for {schema}")


def declarations(openapi: dict[str, Any]) -> str:
    parts = [HEADER]
    for name, schema in sorted(openapi["components"]["schemas"].items()):
        comment = f"/** {schema['description']} */\n" if "description" in schema else ""
        parts.append(f"{comment}export type {name} = {typescript(schema)};\n")
    return "\n".join(parts)


def main() -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder) / "data") as server:
        openapi = json.load(direct.open(f"{server.url}/openapi.json"))
    TARGET.write_text(declarations(openapi), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
