"""The ASGI application."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import cache
from typing import Any

from msgspec import Struct
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from tachiai.core.errors import TachiaiError
from tachiai.core.events import Data
from tachiai.server.calls import Call
from tachiai.server.errors import HttpError
from tachiai.server.live import live
from tachiai.server.openapi import schema_of
from tachiai.server.routes import API
from tachiai.server.routing import Routes, json_refusal
from tachiai.server.scheduler import running_in_background
from tachiai.server.site import Site
from tachiai.store import pulse
from tachiai.text import Message

route = Routes()
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Health(Struct, frozen=True):
    status: str


@route("GET", "/healthz")
def health(call: Call) -> Health:
    """200 while the database answers."""
    with call.site.database.reading() as connection:
        pulse.last_beat(connection)
    return Health("ok")


@route("GET", "/openapi.json")
def openapi(call: Call) -> Data:
    """This schema."""
    return _schema()


@cache
def _schema() -> Data:
    return schema_of([*API.endpoints, *route.endpoints])


class DefaultHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self.app(scope, receive, send_with_headers)


def create_app(
    site: Site,
    pages: Sequence[BaseRoute] = (),
    refuse_page: Callable[[Call, TachiaiError], Response] = json_refusal,
    background: bool = True,
) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with running_in_background(site) if background else nullcontext():
            yield
        site.jobs.close()
        site.database.close()

    def refuse(request: Request, failure: Exception) -> Response:
        status = failure.status_code if isinstance(failure, HTTPException) else 500
        code, message = {
            404: ("not_found", Message("There is nothing at this address.")),
            405: ("bad_method", Message("This address does not take that method.")),
        }.get(status, ("server_error", Message("The server failed. Its log says why.")))
        respond = json_refusal if request.url.path.startswith("/api/") else refuse_page
        response = respond(Call.of(request), HttpError(status, code, message))
        response.headers.update(getattr(failure, "headers", None) or {})
        return response

    app = Starlette(
        routes=[*API.for_starlette(), *route.for_starlette(), WebSocketRoute("/api/matches/{id}/live", live), *pages],
        middleware=[Middleware(DefaultHeaders)],
        exception_handlers={HTTPException: refuse, Exception: refuse},
        lifespan=lifespan,
    )
    app.state.site = site
    return app
