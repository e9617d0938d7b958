"""A match page that is open in a browser: what it shows, and what it has yet to be sent."""

import asyncio
from collections.abc import Hashable, Mapping
from typing import NoReturn

from starlette.concurrency import run_in_threadpool

from tachiai.server.calls import HttpCall
from tachiai.server.socket_writer import SocketWriter
from tachiai.web.live.drawing import Drawing


class OpenPage:
    def __init__(self, call: HttpCall, digest: str | None, opened: Mapping[str, int]) -> None:
        self.call = call
        self.opened = opened
        self.shown: Drawing | None = None
        self._digest = digest
        self._asked = 0
        self._due: tuple[Drawing | Exception, int] | None = None
        self._answered: int | None = None
        self._has_news = asyncio.Event()

    @property
    def view_key(self) -> Hashable:
        """Equal for pages that show the same."""
        call = self.call
        return call.token, call.player_code, call.language, call.came_by, frozenset(self.opened.items())

    @property
    def asked(self) -> int:
        """The number of the last check that the page has asked for. Its hello is 0."""
        return self._asked

    def ask(self, number: int, opened: Mapping[str, int]) -> None:
        self._asked, self.opened = number, opened

    def tell(self, news: Drawing | Exception, answering: int) -> None:
        """A page that reads slowly skips to the latest drawing."""
        if self._due and isinstance(self._due[0], Exception):
            return
        if isinstance(news, Exception) or news is not self.shown or answering != self._answered or self._due:
            self._due = news, answering
            self._has_news.set()

    async def push(self, writer: SocketWriter) -> NoReturn:
        """Send what has changed. A change that this viewer cannot see gives no frame, not even an empty one."""
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            assert self._due is not None
            (news, answering), self._due = self._due, None
            if isinstance(news, Exception):
                raise news
            before, self.shown = self.shown, news
            if news.digest != self._digest:
                self._digest, is_made = news.digest, news.has_frame_after(before)
                frame = news.frame_after(before) if is_made else await run_in_threadpool(news.frame_after, before)
                await writer.send_binary(frame)
            if answering != self._answered:
                self._answered = answering
                await writer.send({"type": "checked", "number": answering, "now": self.call.site.time.glance().wall})
