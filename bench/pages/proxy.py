"""A TCP proxy on loopback that counts every byte, both ways, and can be as slow as a mobile network."""

import asyncio
import math
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from bench.pages.background import on_the_loop

VISITOR = re.compile(rb"user-agent: bench/(\S+)", re.IGNORECASE)
PIECE = 64 * 1024


def user_agent(visitor: str) -> str:
    """How a client tells the proxy whose bytes these are."""
    return f"bench/{visitor}"


@dataclass(frozen=True)
class Link:
    round_trip_seconds: float = 0
    download: float = math.inf
    """In bytes a second, as `upload` is."""
    upload: float = math.inf


class Proxy:
    def __init__(self, server_port: int) -> None:
        self.link = Link()
        self.bytes_by_visitor: Counter[str] = Counter()
        self.bytes = 0
        self._server_port = server_port
        self._busy_until: dict[tuple[str, bool], float] = {}
        self._connections: set[asyncio.StreamWriter] = set()
        self._listener = on_the_loop(asyncio.start_server(self._connect, "127.0.0.1", 0, backlog=1024))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def close(self) -> None:
        self._listener.get_loop().call_soon_threadsafe(self._listener.close)

    async def _connect(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        self._connections.add(to_client)
        with suppress(ConnectionError):
            if first := await from_client.read(PIECE):
                named = VISITOR.search(first)
                visitor = named[1].decode() if named else ""
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
                await asyncio.gather(
                    self._carry(visitor, from_client, to_server, first, is_upload=True),
                    self._carry(visitor, from_server, to_client, b"", is_upload=False),
                )
        to_client.close()
        self._connections.remove(to_client)

    async def _carry(
        self, visitor: str, source: asyncio.StreamReader, sink: asyncio.StreamWriter, piece: bytes, is_upload: bool
    ) -> None:
        travelling: asyncio.Queue[tuple[float, bytes] | None] = asyncio.Queue()
        delivery = asyncio.create_task(_deliver(travelling, sink))
        with suppress(ConnectionError):
            while piece := piece or await source.read(PIECE):
                self.bytes += len(piece)
                self.bytes_by_visitor[visitor] += len(piece)
                travelling.put_nowait((self._arrival(visitor, len(piece), is_upload), piece))
                piece = b""
        travelling.put_nowait(None)
        await delivery

    def _arrival(self, visitor: str, size: int, is_upload: bool) -> float:
        """A visitor's connections share one line in each direction."""
        line, rate = (visitor, is_upload), self.link.upload if is_upload else self.link.download
        self._busy_until[line] = max(time.monotonic(), self._busy_until.get(line, 0)) + size / rate
        return self._busy_until[line] + self.link.round_trip_seconds / 2


async def _deliver(travelling: asyncio.Queue[tuple[float, bytes] | None], sink: asyncio.StreamWriter) -> None:
    while next_piece := await travelling.get():
        arrival, piece = next_piece
        await asyncio.sleep(arrival - time.monotonic())
        if not sink.is_closing():
            sink.write(piece)
    sink.close()
