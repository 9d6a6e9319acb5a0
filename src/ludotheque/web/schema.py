"""What `/openapi.json` says beyond each route's own request and answer: refusals, and the WebSocket's messages."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from ludotheque.table.protocol import Message, Refusal

_REFERENCE = "#/components/schemas/{model}"
_REFUSAL = {"$ref": _REFERENCE.format(model="Refusal")}
REFUSALS: dict[int | str, dict[str, Any]] = {
    "default": {"description": "A refusal", "content": {"application/json": {"schema": _REFUSAL}}}
}


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        messages = TypeAdapter(Message | Refusal).json_schema(mode="serialization", ref_template=_REFERENCE)["$defs"]
        schema["components"]["schemas"] = messages | schema["components"]["schemas"]
        return schema
