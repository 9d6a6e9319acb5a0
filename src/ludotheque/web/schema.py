"""What `/openapi.json` says beyond each route's own request and answer: refusals, and the WebSocket's messages."""

from functools import reduce
from operator import or_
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
    messages: tuple[Any, ...] = (Message, Refusal)
    """The types that no route declares."""

    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        adapter: TypeAdapter[Any] = TypeAdapter(reduce(or_, self.messages))
        messages = adapter.json_schema(mode="serialization", ref_template=_REFERENCE)["$defs"]
        schema["components"]["schemas"] = messages | schema["components"]["schemas"]
        return schema
