"""A match page that is open in a browser: what it shows, what it has asked for, and what it has yet to be sent."""

import asyncio
from collections.abc import Hashable, Mapping
from typing import NoReturn

from starlette.concurrency import run_in_threadpool

from tachiai.server.calls import HttpCall
from tachiai.server.socket_writer import SocketWriter
from tachiai.web.live.drawing import Drawing
from tachiai.web.live.page_view import Need


class OpenPage:
    def __init__(self, call: HttpCall, digest: str | None, opened: Mapping[str, int]) -> None:
        self.call = call
        self.opened = opened
        self.shown: Drawing | None = None
        self.asked = 0
        """The number of the last check that the page has asked for. Its hello is 0."""
        self._answered: int | None = None
        self._digest = digest
        self._need, self._is_drafting = Need.ALL, False
        self._due: asyncio.Queue[tuple[Drawing | Exception, int]] = asyncio.Queue(1)

    @property
    def view_key(self) -> Hashable:
        """Equal for pages that show the same. One with a token may have a draft of its own on the screen."""
        call = self.call
        return self if call.token else (call.language, call.came_by, frozenset(self.opened.items()))

    def begin_draft(self) -> None:
        self._need, self._is_drafting = max(self._need, Need.OWN_DRAFT), True

    def ask(self, number: int, opened: Mapping[str, int], afresh: bool) -> None:
        self._need = max(self._need, Need.ALL if afresh else Need.OWN_DRAFT)
        self.asked, self.opened, self._is_drafting = number, opened, False

    def take_need(self) -> Need:
        need, self._need = self._need, Need.OWN_DRAFT if self._is_drafting else Need.NEWS
        return need

    def tell(self, news: Drawing | Exception, answering: int) -> None:
        """A page that reads slowly skips to the latest."""
        if self._due.full():
            self._due.get_nowait()
        if news is not self.shown or answering != self._answered:
            self._due.put_nowait((news, answering))

    async def push(self, writer: SocketWriter) -> NoReturn:
        """Send what has changed. A change that this viewer cannot see gives no frame, not even an empty one."""
        while True:
            news, answering = await self._due.get()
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
