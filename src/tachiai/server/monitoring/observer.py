"""Noting each request in the metrics and the log, by its route's pattern: its real path may hold a secret."""

import logging
import time
from typing import TYPE_CHECKING

from starlette.types import ASGIApp, Message, Receive, Scope, Send

if TYPE_CHECKING:
    from tachiai.server.monitoring.metrics import Metrics

METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "DELETE", "PATCH", "OPTIONS"})
log = logging.getLogger("tachiai.requests")


class RequestMonitor:
    def __init__(self, app: ASGIApp, metrics: "Metrics | None") -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket" and self._metrics:
            await self._socket(self._metrics, scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        finally:
            self._note(scope, status, time.perf_counter() - started)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in METHODS else "other"
        route = getattr(scope.get("route"), "path", "none")
        if self._metrics:
            self._metrics.requests.labels(method, route, status).inc()
            self._metrics.seconds.labels(route).observe(seconds)
        if log.isEnabledFor(logging.INFO):
            fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("request", extra={"fields": {**fields, "client": scope["client"][0]}})

    async def _socket(self, metrics: "Metrics", scope: Scope, receive: Receive, send: Send) -> None:
        received, sent = metrics.frames.labels("in"), metrics.frames.labels("out")

        async def receive_counting() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                received.inc()
            return message

        async def send_counting(message: Message) -> None:
            if message["type"] == "websocket.send":
                sent.inc()
            await send(message)

        with metrics.sockets.track_inprogress():
            await self._app(scope, receive_counting, send_counting)
