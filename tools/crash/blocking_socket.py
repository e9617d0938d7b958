"""A WebSocket client with no thread of its own.

The library's has a reading thread, which logs an error if the connection is dropped just as something arrives.
"""

from collections import deque
from socket import socket

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri


class BlockingSocket:
    def __init__(self, connection: socket, url: str) -> None:
        self._connection = connection
        self._protocol = ClientProtocol(parse_uri(url), max_size=None)
        self._texts: deque[bytes] = deque()
        self._protocol.send_request(self._protocol.connect())
        while self._protocol.state is State.CONNECTING:
            self._read()
            if self._protocol.handshake_exc:
                raise self._protocol.handshake_exc

    def send(self, text: str) -> None:
        self._protocol.send_text(text.encode())
        self._write()

    def receive(self) -> bytes:
        while not self._texts:
            self._read()
        return self._texts.popleft()

    def _write(self) -> None:
        self._connection.sendall(b"".join(self._protocol.data_to_send()))

    def _read(self) -> None:
        self._write()
        data = self._connection.recv(1 << 16)
        if not data:
            raise ConnectionResetError
        self._protocol.receive_data(data)
        frames = (event for event in self._protocol.events_received() if isinstance(event, Frame))
        self._texts.extend(bytes(frame.data) for frame in frames if frame.opcode is Opcode.TEXT)
