"""The checks that every request and socket passes."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tachiai.server.errors import HttpError
from tachiai.server.middleware.origins import Origins
from tachiai.server.middleware.sockets import LimitedSocket
from tachiai.server.site import Site


class Gate:
    def __init__(self, app: ASGIApp, site: Site, refuse: Callable[[Request, HttpError], Response]) -> None:
        self._app = app
        self._origins = Origins(site.settings)
        self._quotas = site.quotas
        self._refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        try:
            self._origins.check(scope)
            self._quotas.requests.spend(scope["client"][0])
        except HttpError as refusal:
            app = self._refuse(Request(scope), refusal)
        await app(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._origins.check(scope)
        except HttpError:
            # Before the handshake, this is a 403.
            await send({"type": "websocket.close"})
        else:
            await LimitedSocket(self._quotas, scope, receive, send).serve(self._app)
