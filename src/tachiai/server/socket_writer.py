"""Writing to a socket whose client may stop reading."""

import asyncio
import time

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from tachiai.core.events import Data

SECONDS_TO_READ = 10


class SocketWriter:
    """Sends frames, and notices when one is blocked. A timeout for each would cost more than sending it."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._unsent = 0
        self._unsent_since = 0.0

    async def send(self, frame: Data | bytes) -> None:
        """Bytes are JSON that is already encoded."""
        text = (frame if isinstance(frame, bytes) else msgspec.json.encode(frame)).decode()
        await self._send({"type": "websocket.send", "text": text})

    async def send_binary(self, frame: bytes) -> None:
        await self._send({"type": "websocket.send", "bytes": frame})

    async def _send(self, message: Data) -> None:
        if not self._unsent:
            self._unsent_since = time.monotonic()
        self._unsent += 1
        try:
            await self._socket.send(message)
        except RuntimeError as error:
            # Starlette and uvicorn say this of a frame that is sent after the other side has closed.
            raise WebSocketDisconnect from error
        finally:
            self._unsent -= 1

    async def fail_on_a_stall(self) -> None:
        while (blocked_for := time.monotonic() - self._unsent_since if self._unsent else 0) < SECONDS_TO_READ:
            await asyncio.sleep(SECONDS_TO_READ - blocked_for)
        raise TimeoutError
