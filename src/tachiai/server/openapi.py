"""The API's schema, from the handlers' own annotations and docstrings, where `?name=` names a query parameter."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version

import msgspec

from tachiai.core.events import Data
from tachiai.server.errors import Refusal
from tachiai.server.router import Endpoint, Upload
from tachiai.table.commands import Command
from tachiai.table.options import Options

REFUSALS = {
    "4XX": "400 not JSON; 401 or 403 wrong token; 404 no such match; 409 stale or not now; 413 too large; 422 illegal",
    "429": "Past a limit. Retry-After has the seconds to wait.",
    "503": "The database cannot be reached. Try again, with the same key.",
}
ABOUT = (
    "The WebSocket at /api/matches/{id}/live is described in docs/api.md. "
    "Messages follow Accept-Language, or ?lang=en or ?lang=ja."
)


def schema_of(endpoints: Sequence[Endpoint]) -> Data:
    bodies = (each.body for each in endpoints if each.body not in (None, Upload))
    shapes = list(dict.fromkeys([Refusal, Command, Options, *bodies, *(each.reply for each in endpoints)]))
    schemas, components = msgspec.json.schema_components(
        shapes, schema_hook=_anything, ref_template="#/components/schemas/{name}"
    )
    content = {shape: {"application/json": {"schema": schema}} for shape, schema in zip(shapes, schemas, strict=True)}
    content[Upload] = content[bytes] = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    components["Command"] = content[Command]["application/json"]["schema"]
    paths: dict[str, Data] = {}
    for endpoint in endpoints:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint, content)
    return {
        "openapi": "3.1.0",
        "info": {"title": "tachiai", "version": version("tachiai"), "description": ABOUT},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{}, {"token": []}],
    }


def _anything(shape: type) -> Data:
    """An order is typed as `object`, since only its game knows its shape."""
    if shape is not object:
        raise NotImplementedError
    return {"description": "Any JSON."}


def _operation(endpoint: Endpoint, content: dict[object, Data]) -> Data:
    description = inspect.getdoc(endpoint.handler) or ""
    places = dict.fromkeys(re.findall(r"\{(\w+)\}", endpoint.path), "path")
    places |= dict.fromkeys(re.findall(r"`\?(\w+)=`", description), "query")
    responses = {str(endpoint.status): {"description": "Done.", "content": content[endpoint.reply]}}
    responses |= {status: {"description": text, "content": content[Refusal]} for status, text in REFUSALS.items()}
    operation = {
        "operationId": endpoint.handler.__name__,
        "description": description,
        "parameters": [
            {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
            for name, place in places.items()
        ],
        "responses": responses,
    }
    if endpoint.body:
        operation["requestBody"] = {"required": True, "content": content[endpoint.body]}
    return operation
