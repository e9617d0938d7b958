"""The ASGI application."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import cache

from msgspec import Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, WebSocketRoute

from tachiai.core.errors import TachiaiError
from tachiai.core.events import Data
from tachiai.server.api import API
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError, nothing_here
from tachiai.server.middleware.compression import Compression
from tachiai.server.middleware.gate import AdmissionChecks
from tachiai.server.middleware.headers import HEADERS, DefaultHeaders
from tachiai.server.middleware.proxy import ProxyHeaders
from tachiai.server.monitoring.observer import RequestMonitor
from tachiai.server.openapi import schema_of
from tachiai.server.router import Routes, json_refusal
from tachiai.server.scheduler import running_in_background
from tachiai.server.site import Site
from tachiai.server.websocket import live
from tachiai.store.health import require_writable
from tachiai.text import Message

route = Routes()


class Health(Struct, frozen=True):
    status: str


@route("GET", "/healthz")
def health(call: HttpCall) -> Health:
    """200 while the database takes writes, and 503 while it is full or out of reach."""
    require_writable(call.site.database)
    return Health("ok")


@route("GET", "/openapi.json")
def openapi(call: HttpCall) -> Data:
    """This schema."""
    return {**_schema(), "servers": [{"url": call.site.settings.root or "/"}]}


@cache
def _schema() -> Data:
    return schema_of([*API.endpoints, *route.endpoints])


def _monitors(site: Site) -> list[Middleware]:
    """The middleware that counts and logs requests. With neither turned on, there is none to pay for."""
    if not site.settings.has_metrics:
        return [Middleware(RequestMonitor, None)] if site.settings.log_requests else []
    from tachiai.server.monitoring.metrics import LogCounter, Metrics

    metrics = Metrics()
    logging.getLogger().addHandler(LogCounter(metrics))
    for name, pool in site.jobs.by_name.items():
        pool.report_load = metrics.jobs.labels(name).set
    return [Middleware(RequestMonitor, metrics)]


def create_app(
    site: Site,
    pages: Sequence[BaseRoute] = (),
    refuse_page: Callable[[HttpCall, TachiaiError], Response] = json_refusal,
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
        refusal = {
            404: nothing_here(),
            405: HttpError(405, "bad_method", Message("This address does not take that method.")),
        }.get(status, HttpError(status, "server_error", Message("The server failed. Its log says why.")))
        response = (json_refusal if is_api(request) else refuse_page)(HttpCall.of(request), refusal)
        # The answer to a crash goes round the middleware.
        response.headers.update({**HEADERS, **(getattr(failure, "headers", None) or {})})
        return response

    def turn_away(request: Request, refusal: HttpError) -> Response:
        is_page = "text/html" in request.headers.get("accept", "") and not is_api(request)
        return (refuse_page if is_page else json_refusal)(HttpCall.of(request), refusal)

    def is_api(request: Request) -> bool:
        return str(request.scope["path"]).startswith(f"{site.settings.root}/api/")

    app = Starlette(
        routes=[*API.for_starlette(), *route.for_starlette(), WebSocketRoute("/api/matches/{id}/live", live), *pages],
        middleware=[
            Middleware(ProxyHeaders, site.settings, site.tunnel),
            *_monitors(site),
            Middleware(Compression),
            Middleware(DefaultHeaders),
            Middleware(AdmissionChecks, site, turn_away),
        ],
        exception_handlers={HTTPException: refuse, Exception: refuse},
        lifespan=lifespan,
    )
    app.state.site = site
    return app
