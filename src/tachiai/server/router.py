"""Routes as plain functions. A handler's annotations give both the parsing of its body and its OpenAPI entry.

A handler that returns nothing answers with `Accepted`.
"""

import inspect
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass, field
from types import NoneType
from typing import Any, NewType, TypeVar, get_type_hints

import msgspec
from sqlalchemy.exc import OperationalError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tachiai.core.errors import TachiaiError
from tachiai.files import conform
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError, headers_of, status_of, unavailable
from tachiai.server.middleware.bodies import LARGEST_BODY, LARGEST_UPLOAD, Body
from tachiai.text import Message

# A larger body is parsed in a thread, so that the event loop is not held up.
PARSED_AT_ONCE = 4000

Upload = NewType("Upload", bytes)
"""A body that is a file's own bytes."""
Handler = TypeVar("Handler", bound=Callable[..., Any])
Refuse = Callable[[HttpCall, TachiaiError], Response]


class Accepted(msgspec.Struct, frozen=True):
    accepted: bool = True


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def json_refusal(call: HttpCall, error: TachiaiError) -> Response:
    response = json_response(call.refusal_of(error), status_of(error))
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
        call = HttpCall.of(request)
        body = Body(call.site.quotas.body_bytes, call.client)
        try:
            if self.body is Upload:
                call.site.quotas.uploads.spend(call.client)
            limit = LARGEST_UPLOAD if self.body is Upload else LARGEST_BODY
            content = await body.read(request, limit) if self.body else b""
            if not inspect.iscoroutinefunction(self.handler):
                return await run_in_threadpool(lambda: self._response(self.handler(call, *self._parsed(content))))
            is_small = len(content) <= PARSED_AT_ONCE
            arguments = self._parsed(content) if is_small else await run_in_threadpool(self._parsed, content)
            return self._response(await self.handler(call, *arguments))
        except TachiaiError as error:
            return self.refuse(call, error)
        except OperationalError as failure:
            return self.refuse(call, unavailable(failure))
        except ClientDisconnect:
            return Response(status_code=400)
        finally:
            body.release()

    def _parsed(self, content: bytes) -> tuple[object, ...]:
        if self.body is None:
            return ()
        if self.body is Upload:
            return (content,)
        # Windows tools put a BOM before JSON, and a body whose keys are all optional may be left out.
        return (conform(decoded_json(content.removeprefix(BOM_UTF8) or b"{}"), self.body),)

    def _response(self, answer: object) -> Response:
        if isinstance(answer, Response):
            return answer
        return json_response(Accepted() if answer is None else answer, self.status)


@dataclass
class Routes:
    refuse: Refuse = json_refusal
    endpoints: list[Endpoint] = field(default_factory=list)

    def __call__(
        self, method: str, path: str, status: int = 200, reply: object = None, refuse: Refuse | None = None
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            hints = get_type_hints(handler)
            body, shape = hints.get("body"), reply or (Accepted if hints["return"] is NoneType else hints["return"])
            self.endpoints.append(Endpoint(method, path, handler, status, shape, refuse or self.refuse, body))
            return handler

        return register

    def for_starlette(self) -> list[Route]:
        return [Route(each.path, each.__call__, methods=[each.method]) for each in self.endpoints]
