"""Spectators without a browser, since 200 of Chromium's pages would starve the server of the machine's cores.

Each does on the wire what a real spectator's page does: it sends the same hello to the same socket, pings after the
same silence and, if that socket is the API's, fetches the board after every frame of news.
"""

import asyncio
import json
import zlib
from asyncio import FIRST_COMPLETED
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import ClientConnection, connect

from bench.pages.background import on_the_loop
from bench.pages.match import cookies_of
from bench.pages.meter import PATIENCE_SECONDS
from bench.pages.page import Page
from bench.pages.proxy import user_agent

VISITOR = "crowd"
PING_AFTER_SECONDS = 15
# Before the server closes an idle connection, so that no fetch meets one that is closing.
LIMITS = httpx.Limits(keepalive_expiry=2)


class LightSpectator:
    def __init__(self, socket: ClientConnection, http: httpx.AsyncClient, board_url: str | None) -> None:
        self._socket = socket
        self._http = http
        self._board_url = board_url
        self._news: asyncio.Queue[str] = asyncio.Queue()
        self._is_stale = asyncio.Event()

    async def watch(self) -> None:
        async with self._socket, self._http, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen())
            if self._board_url:
                tasks.create_task(self._fetch_when_stale(self._board_url))

    async def shows(self, text: str) -> None:
        while text not in await self._news.get():
            pass

    async def _listen(self) -> None:
        while True:
            try:
                frame = await asyncio.wait_for(self._socket.recv(), PING_AFTER_SECONDS)
            except TimeoutError:
                await self._socket.send('{"type":"ping"}')
                continue
            if isinstance(frame, bytes):
                self._news.put_nowait(zlib.decompress(frame).decode())
            elif json.loads(frame)["type"] != "pong":
                self._is_stale.set()

    async def _fetch_when_stale(self, url: str) -> None:
        while await self._is_stale.wait():
            self._is_stale.clear()
            self._news.put_nowait((await self._http.get(url)).raise_for_status().text)


class Crowd:
    def __init__(self) -> None:
        self._spectators: list[LightSpectator] = []
        self._tasks: list[asyncio.Task[None]] = []

    def shows(self, text: str) -> None:
        """Wait until each has been sent that text. One that never is ends the run."""
        on_the_loop(self._all_show(text))

    async def _all_show(self, text: str) -> None:
        shown = asyncio.gather(*(spectator.shows(text) for spectator in self._spectators))
        ended, _ = await asyncio.wait([shown, *self._tasks], timeout=PATIENCE_SECONDS, return_when=FIRST_COMPLETED)
        for each in ended:
            each.result()
        if not shown.done():
            raise TimeoutError(f"A spectator was never sent {text}")

    async def add(self, socket_url: str, hello: str | bytes, page_url: str, headers: dict[str, str]) -> None:
        socket = await connect(
            socket_url,
            additional_headers=headers,
            user_agent_header=None,
            proxy=None,
            ping_interval=None,
            max_size=None,
        )
        await socket.send(hello)
        http = httpx.AsyncClient(
            headers=headers, trust_env=False, verify=False, limits=LIMITS, timeout=PATIENCE_SECONDS
        )
        fetches = urlsplit(socket_url).path.startswith("/api/")
        if fetches:
            # A page would fetch its first board now. That is not measured, and would only lengthen the run.
            await _skip_opening_frames(socket)
        else:
            await socket.recv()
        self._spectators.append(LightSpectator(socket, http, f"{page_url}/board" if fetches else None))
        self._tasks.append(asyncio.create_task(self._spectators[-1].watch()))

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _skip_opening_frames(socket: ClientConnection) -> None:
    while json.loads(await socket.recv())["type"] != "chat":
        pass


@contextmanager
def crowd_like(page: Page, size: int) -> Iterator[Crowd]:
    headers = {"User-Agent": user_agent(VISITOR), "Accept-Language": "en-GB"}
    crowd = Crowd()
    try:
        for number in range(size):
            cookie = "; ".join(map("=".join, cookies_of(f"{VISITOR}-{number}").items()))
            on_the_loop(crowd.add(page.socket_url, page.sent_frames[0], page.tab.url, headers | {"Cookie": cookie}))
        yield crowd
    finally:
        on_the_loop(crowd.leave())
