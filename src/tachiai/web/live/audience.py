"""All the pages that are open on one match. At each change it has every view of theirs drawn, once."""

import asyncio
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager

from starlette.concurrency import run_in_threadpool

from tachiai.server.hub import Watcher
from tachiai.server.matches import StoredMatch
from tachiai.server.matches.cache import IDLE_SECONDS
from tachiai.server.site import Site
from tachiai.store.matches import Stamp
from tachiai.web.live.drawing import Drawing
from tachiai.web.live.open_page import OpenPage
from tachiai.web.live.page_view import Need, PageView

Wish = tuple[Mapping[str, int], Need]
"""What the pages of one view have opened, and the most that any of them needs."""


class Audience:
    def __init__(self, site: Site, match_id: str) -> None:
        self._site = site
        self._match_id = match_id
        self.pages: set[OpenPage] = set()
        self._views: dict[Hashable, PageView] = {}
        self._drawn: Stamp | None = None
        self._watcher = Watcher()
        self.task = asyncio.create_task(self._follow())

    def wake(self) -> None:
        """Have the match read from the store, and each page given what it needs."""
        self._watcher.tell(None)

    async def _follow(self) -> None:
        with self._site.hub.watching(self._match_id, self._watcher):
            while True:
                idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._rest)
                try:
                    stored = await self._watcher.next_change()
                finally:
                    idle.cancel()
                await self._show(stored)
                del stored

    def _rest(self) -> None:
        for view in self._views.values():
            view.rest()

    async def _show(self, stored: StoredMatch | None) -> None:
        pages = [(page, page.view_key, page.asked) for page in self.pages]
        views, wishes = self._views, dict[Hashable, Wish]()
        for page, key, _ in pages:
            wishes[key] = page.opened, max(page.take_need(), wishes[key][1] if key in wishes else Need.NEWS)
            if key not in views:
                views[key] = PageView(page.call, page.shown)
        self._views = {key: views[key] for key in wishes}
        news = await run_in_threadpool(self._draw, stored, wishes)
        for page, key, asked in pages:
            page.tell(news[key], asked)

    def _draw(self, stored: StoredMatch | None, wishes: Mapping[Hashable, Wish]) -> dict[Hashable, Drawing | Exception]:
        news: dict[Hashable, Drawing | Exception] = {}
        # The last drawing may have been read from the store after this change was made, and a page never goes back.
        if stored and self._drawn and self._drawn.is_news_after(stored.stamp):
            stored = None
        for key, (opened, need) in wishes.items():
            try:
                stored = stored or self._site.matches.current(self._match_id)
                self._drawn = stored.stamp
                news[key] = self._views[key].drawing_of(stored, opened, need)
            except Exception as failure:  # noqa: BLE001 (the view's own sockets raise it, and the others go on)
                news[key] = failure
        return news


_AUDIENCES: dict[tuple[asyncio.AbstractEventLoop, Site, str], Audience] = {}


@contextmanager
def joining(page: OpenPage) -> Iterator[Audience]:
    site, match_id = page.call.site, page.call.match_id
    key = asyncio.get_running_loop(), site, match_id
    if key not in _AUDIENCES:
        _AUDIENCES[key] = Audience(site, match_id)
    audience = _AUDIENCES[key]
    audience.pages.add(page)
    audience.wake()
    try:
        yield audience
    finally:
        audience.pages.remove(page)
        if not audience.pages:
            _AUDIENCES.pop(key).task.cancel()
