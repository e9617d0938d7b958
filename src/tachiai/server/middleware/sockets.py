"""The limits on sockets, which the handler behind them never sees."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.requests import HTTPConnection
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tachiai.server.calls import HttpCall
from tachiai.server.errors import TooManyError, error_frame
from tachiai.server.middleware.quotas import Quotas

SECONDS_TO_HEAR_A_REFUSAL = 2
# Not reading makes TCP hold back a client that ignores its refusals.
PAUSE_AFTER_A_REFUSAL = 0.1


class Keyed(msgspec.Struct):
    key: str


class LimitedSocket:
    def __init__(self, quotas: Quotas, scope: Scope, receive: Receive, send: Send) -> None:
        self._quotas = quotas
        self._scope, self._receive, self._send = scope, receive, send
        self._client: str = scope["client"][0]
        self._has_spoken = False

    async def serve(self, app: ASGIApp) -> None:
        try:
            self._quotas.requests.spend(self._client)
            self._quotas.sockets.take(self._client)
        except TooManyError as refusal:
            await self._turn_away(refusal)
            return
        try:
            await app(self._scope, self._next_allowed, self._send)
        finally:
            self._quotas.sockets.give_back(self._client)

    async def _turn_away(self, refusal: TooManyError) -> None:
        """Refuse the socket. A page cannot read the status of a failed handshake, so it is opened to say why."""
        with suppress(OSError, RuntimeError):
            await self._receive()
            await self._send({"type": "websocket.accept"})
            await self._tell(refusal, {})
            # Closing while the client's first frame is on its way would lose the refusal.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._receive(), SECONDS_TO_HEAR_A_REFUSAL)
            await self._send({"type": "websocket.close", "code": WS_1013_TRY_AGAIN_LATER})

    async def _next_allowed(self) -> Message:
        while (message := await self._receive())["type"] == "websocket.receive" and self._has_spoken:
            try:
                self._quotas.requests.spend(self._client)
                break
            except TooManyError as refusal:
                with suppress(OSError, RuntimeError):
                    await self._tell(refusal, _key_in(message))
                await asyncio.sleep(PAUSE_AFTER_A_REFUSAL)
        # The frame that says hello was paid for with the handshake.
        self._has_spoken = message["type"] == "websocket.receive"
        return message

    async def _tell(self, refusal: TooManyError, echo: dict[str, str]) -> None:
        frame = error_frame(refusal, HttpCall.of(HTTPConnection(self._scope)).language) | echo
        await self._send({"type": "websocket.send", "text": msgspec.json.encode(frame).decode()})


def _key_in(message: Message) -> dict[str, str]:
    try:
        return {"key": msgspec.json.decode(message.get("text") or message.get("bytes") or "", type=Keyed).key}
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return {}
