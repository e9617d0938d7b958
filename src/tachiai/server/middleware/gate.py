"""The checks that every request and socket passes."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tachiai.server.errors import HttpError
from tachiai.server.middleware.origins import OriginCheck
from tachiai.server.middleware.sockets import LimitedSocket
from tachiai.server.site import Site


class AdmissionChecks:
    def __init__(self, app: ASGIApp, site: Site, refuse: Callable[[Request, HttpError], Response]) -> None:
        self._app = app
        self._origins = OriginCheck(site.settings)
        self._quotas = site.quotas
        self._refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        try:
            if scope["type"] != "lifespan":
                self._origins.check(scope)
            if scope["type"] == "http":
                self._quotas.requests.spend(scope["client"][0])
        except HttpError as refusal:
            # A socket that is closed before its handshake gets a 403.
            app = self._refuse(Request(scope), refusal) if scope["type"] == "http" else WebSocketClose()
        else:
            if scope["type"] == "websocket":
                return await LimitedSocket(self._quotas, scope, receive, send).serve(app)
        return await app(scope, receive, send)
