"""All the pages that are open on one match. At each change it has every view of theirs drawn, once."""

import asyncio
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager

from starlette.concurrency import run_in_threadpool

from tachiai.server.hub import Watcher
from tachiai.server.matches import StoredMatch
from tachiai.server.matches.cache import IDLE_SECONDS
from tachiai.server.site import Site
from tachiai.web.live.drawing import Drawing
from tachiai.web.live.open_page import OpenPage
from tachiai.web.live.page_view import PageView


class Audience:
    def __init__(self, site: Site, match_id: str) -> None:
        self._site = site
        self._match_id = match_id
        self.pages: set[OpenPage] = set()
        self._views: dict[Hashable, PageView] = {}
        self._asking: set[OpenPage] = set()
        self._watcher = Watcher()
        self.task = asyncio.create_task(self._follow())

    def check(self, page: OpenPage) -> None:
        """Have the page's view made afresh from the store, and the page told once it has all of it."""
        self._asking.add(page)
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
        asking, self._asking = {page.view_key for page in self._asking}, set()
        one_of_each = {key: page for page, key, _ in pages}
        self._views = {
            key: self._views.get(key) or PageView(page.call, page.opened, page.shown)
            for key, page in one_of_each.items()
        }
        news = await run_in_threadpool(self._draw, stored, asking)
        for page, key, asked in pages:
            page.tell(news[key], asked)

    def _draw(self, stored: StoredMatch | None, asking: set[Hashable]) -> Mapping[Hashable, Drawing | Exception]:
        news: dict[Hashable, Drawing | Exception] = {}
        for key, view in self._views.items():
            try:
                stored = stored or self._site.matches.current(self._match_id)
                news[key] = view.drawing_of(stored, afresh=key in asking)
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
    audience.check(page)
    try:
        yield audience
    finally:
        audience.pages.remove(page)
        if not audience.pages:
            _AUDIENCES.pop(key).task.cancel()
