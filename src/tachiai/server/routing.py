"""Routes as plain functions. A handler's annotations give both the parsing of its body and its OpenAPI entry."""

import inspect
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NewType, TypeVar, get_type_hints

import msgspec
from sqlalchemy.exc import OperationalError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tachiai.core.errors import TachiaiError
from tachiai.core.files import conform
from tachiai.server.calls import Call
from tachiai.server.errors import HttpError, headers_of, refusal_of, status_of, unavailable
from tachiai.text import Message

LARGEST_BODY = 2_000_000
LARGEST_UPLOAD = 20_000_000

Upload = NewType("Upload", bytes)
"""A body that is a file's own bytes."""
Handler = TypeVar("Handler", bound=Callable[..., Any])
Refuse = Callable[[Call, TachiaiError], Response]


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def json_refusal(call: Call, error: TachiaiError) -> Response:
    response = json_response(refusal_of(error, call.language), status_of(error))
    response.headers.update(headers_of(error))
    return response


def decoded_json(content: bytes | str) -> Any:
    try:
        return msgspec.json.decode(content)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise HttpError(400, "malformed", Message("The body is not JSON: {reason}", reason=str(error)[:200])) from None


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[..., Any]
    status: int
    reply: Any
    """The shape of the answer, where the handler makes its own `Response`."""
    refuse: Refuse
    body: Any

    async def __call__(self, request: Request) -> Response:
        call = Call.of(request)
        try:
            content = (
                await _read(request, LARGEST_UPLOAD if self.body is Upload else LARGEST_BODY) if self.body else b""
            )
            return await run_in_threadpool(self._answer, call, content)
        except TachiaiError as error:
            return self.refuse(call, error)
        except OperationalError as failure:
            return self.refuse(call, unavailable(failure))
        except ClientDisconnect:
            return Response(status_code=400)

    def _answer(self, call: Call, content: bytes) -> Response:
        if self.body is None:
            answer = self.handler(call)
        elif self.body is Upload:
            answer = self.handler(call, content)
        else:
            # Windows tools put a BOM before JSON, and a body whose keys are all optional may be left out.
            answer = self.handler(call, conform(decoded_json(content.removeprefix(BOM_UTF8) or b"{}"), self.body))
        return answer if isinstance(answer, Response) else json_response(answer, self.status)


async def _read(request: Request, limit: int) -> bytes:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            raise HttpError(
                413, "too_large", Message("That is too large. The limit is {limit} bytes.", limit=format(limit, ","))
            )
    return bytes(content)


@dataclass
class Routes:
    refuse: Refuse = json_refusal
    endpoints: list[Endpoint] = field(default_factory=list)

    def __call__(
        self, method: str, path: str, status: int = 200, reply: object = None, refuse: Refuse | None = None
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            hints = get_type_hints(handler)
            body = hints["body"] if "body" in inspect.signature(handler).parameters else None
            self.endpoints.append(
                Endpoint(method, path, handler, status, reply or hints["return"], refuse or self.refuse, body)
            )
            return handler

        return register

    def for_starlette(self) -> list[Route]:
        return [Route(each.path, each.__call__, methods=[each.method]) for each in self.endpoints]
