"""A fresh server behind the counting proxy, and browsers that visit it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, BrowserContext

from bench.pages.match import Match, cookies_of
from bench.pages.meter import PATIENCE_SECONDS, Cost, Meter
from bench.pages.page import Page
from bench.pages.proxy import Proxy, user_agent
from bench.pages.server import Server, serving
from bench.pages.versions import Version

SPECTATORS = ("spectator-1", "spectator-2")


class Rig:
    def __init__(self, version: Version, chromium: Browser, server: Server, proxy: Proxy) -> None:
        self.version = version
        self.server = server
        self.proxy = proxy
        self.meter = Meter(server, proxy)
        self.script_errors: list[str] = []
        self._chromium = chromium
        self._browsers: dict[str, BrowserContext] = {}

    @contextmanager
    def watching(
        self, match: Match, spectators: tuple[str, ...] = SPECTATORS, prepare: Callable[[Page], None] | None = None
    ) -> Iterator[dict[str, Page]]:
        """A page for each seat and each spectator, by their names."""
        pages = {visitor: self._new_page(visitor) for visitor in (*match.seats, *spectators)}
        for page in pages.values():
            if prepare:
                prepare(page)
            page.watch(match.id)
        self.meter.wait_for_quiet()
        yield pages
        for page in pages.values():
            page.tab.close()

    def cost_of_replay(self, match: Match) -> Cost:
        """For a spectator, until its first frame is on the screen."""
        page = self._new_page(SPECTATORS[0])

        def open_replay() -> None:
            page.tab.goto(f"/m/{match.id}/replay")
            page.shows(".frame")

        with closing(page.tab):
            return self.meter.cost_of(open_replay)

    def close(self) -> None:
        for browser in self._browsers.values():
            browser.close()

    def _new_page(self, visitor: str) -> Page:
        """Each visitor keeps one browser, and so has the static files after their first page."""
        if visitor not in self._browsers:
            url, agent = self.proxy.url, user_agent(visitor)
            browser = self._chromium.new_context(
                base_url=url, user_agent=agent, locale="en-GB", reduced_motion="reduce"
            )
            browser.set_default_timeout(PATIENCE_SECONDS * 1000)
            browser.add_cookies(
                [{"name": name, "value": value, "url": url} for name, value in cookies_of(visitor).items()]
            )
            self._browsers[visitor] = browser
        return Page(self._browsers[visitor], self.script_errors)


@contextmanager
def rigged(version: Version, chromium: Browser) -> Iterator[Rig]:
    with (
        serving(version) as server,
        closing(Proxy(server.port)) as proxy,
        closing(Rig(version, chromium, server, proxy)) as rig,
    ):
        yield rig
    if rig.script_errors:
        raise SystemExit(f"A page's script failed: {rig.script_errors}")
