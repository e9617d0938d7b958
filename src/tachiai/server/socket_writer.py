"""Writing to a socket whose client may stop reading."""

import asyncio

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from tachiai.core.events import Data

SECONDS_TO_READ = 10


class SocketWriter:
    """A timeout for each frame would cost more than sending it, so one timer looks in on them all."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._loop = asyncio.get_running_loop()
        self._unsent = 0
        self._moved_at = 0.0
        self._is_timed = False
        self._stalled = asyncio.Event()

    async def send(self, frame: Data) -> None:
        await self.send_encoded(msgspec.json.encode(frame))

    async def send_encoded(self, frame: bytes) -> None:
        if not self._unsent:
            self._moved_at = self._loop.time()
        if not self._is_timed:
            self._look_in_after(SECONDS_TO_READ)
        self._unsent += 1
        try:
            await self._socket.send({"type": "websocket.send", "text": frame.decode()})
        except RuntimeError as error:
            # Starlette and uvicorn say this of a frame that is sent after the other side has closed.
            raise WebSocketDisconnect from error
        finally:
            self._unsent -= 1

    async def fail_on_a_stall(self) -> None:
        await self._stalled.wait()
        raise TimeoutError

    def _look_in_after(self, seconds: float) -> None:
        self._is_timed = True
        self._loop.call_later(seconds, self._look_in)

    def _look_in(self) -> None:
        self._is_timed = False
        if not self._unsent:
            return
        if (left := self._moved_at + SECONDS_TO_READ - self._loop.time()) > 0:
            self._look_in_after(left)
        else:
            self._stalled.set()
