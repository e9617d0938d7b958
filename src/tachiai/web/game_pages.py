"""What a game adds to the site's pages. It declares that as `PAGES` in its `web/pages.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import AnyRules
from tachiai.core.registry import declared_by, game_folder, game_names
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.router import Routes
from tachiai.table.narration import LogLine
from tachiai.table.options import Options
from tachiai.text import Message
from tachiai.web.differences import SetupWords
from tachiai.web.kind_pages import KindPages
from tachiai.web.log_style import LogStyle
from tachiai.web.offers import Offer


@dataclass(frozen=True)
class LivePage:
    """The match page that a display is being made for."""

    call: HttpCall
    caller: Caller
    opened: Mapping[str, int]
    """How many times it has asked for each thing that is drawn only when it is wanted."""
    last_ruling_at: str | None
    events_since: Callable[[], list[Data]]
    """The latest events that came after that ruling, such as its asides."""


@dataclass(frozen=True, kw_only=True)
class GamePages:
    """The defaults are plain pages, on which any game whose requests list their choices can be played.

    The game's `web/templates/x.html` is the template "NAME/x.html", and its `web/static/x.css` is at
    `static("games/NAME/x.css")`.
    """

    name: str
    routes: Sequence[Routes] = ()
    rank: int = 100
    """Lower comes first on the front page."""
    front: str = "plain/front.html"
    """A template with the macro `card(game)` for the front page, and perhaps `gallery` for the foot of it."""
    own_things: Callable[[HttpCall], Sequence[object]] = lambda _call: ()
    """What the caller has of this game besides matches. If there is any, that template's macro `own` shows it."""
    parts: str = "plain/parts.html"
    """A template with the macros `stage`, `glance`, `orders`, `acts`, `setup` and `content` for the match page.

    It may also have `under_stage`, `extras` and `adjustables`.
    """
    layout: str | None = None
    """A template in place of the match page's two columns, which then has no use for `orders` and `acts`."""
    styles: Sequence[str] = ()
    """Files in `web/static`, for each of the game's pages."""
    script: str | None = None
    """A module in `web/static` for the match page and the replay. It hears "activated" after each update."""
    template_names: Mapping[str, object] = field(default_factory=dict)
    """What the game's templates can use, as `NAME.key`."""
    footer_links: Mapping[str, Message] = field(default_factory=dict)
    """By path."""
    shelf_links: Mapping[str, Message] = field(default_factory=dict)
    """By path, the pages on which a new file for the shelf is started."""
    kinds: Mapping[str, KindPages] = field(default_factory=dict)
    """By format, the pages of the game's files on the shelf."""
    display: Callable[[Data, list[Data]], Any] = lambda view, _events: view
    """What the macros show, from a view and the events that led to it."""
    live: Callable[[Any, LivePage], Any] = lambda display, _page: display
    """The display with what only the match page shows, such as the caller's drafts."""
    own_terms: Callable[[HttpCall, Data], Data] = lambda _call, terms: terms
    """The terms for the macro `setup`, with whatever this player could bring to the match."""
    offer: Callable[[AnyRules, Any, Viewer], Offer | None] = lambda _rules, _view, _viewer: None
    """From a viewer's view: the offer that is open, which is shown above the board and in the status line."""
    asides: Sequence[str] = ()
    """The kinds of event, such as an offer, that leave the ruling before them on show as the latest."""
    tells_ruling: Callable[[Any], bool] = lambda _display: False
    """Whether the macro `stage` tells the latest ruling, so that the card under it need not."""
    seat_page: Callable[[str, Options], tuple[str, Message] | None] = lambda _seat, _options: None
    """Where lists lead a seat's holder, if not to the match's page: what follows `/m/ID` in the path, and its name."""
    setup_words: SetupWords | None = None
    """What a correction's preview calls each value of the setup. Without it, they go by their keys."""
    mark_awards: Callable[[AnyRules, list[LogLine], bool], list[LogLine]] = lambda _rules, lines, _are_void: lines
    """The lines of a log, with any award that a correction has cancelled told as such (table-4, table-9)."""
    with_reasons: Callable[[AnyRules, list[LogLine], Viewer], list[LogLine]] = lambda _rules, lines, _viewer: lines
    """The lines of one step, with their `reasons`."""
    log_style: LogStyle = field(default_factory=LogStyle)

    @property
    def static_folder(self) -> Path:
        return game_folder(self.name) / "web" / "static"


def pages_of(game: str) -> GamePages:
    return declared_by(game, "web.pages", "PAGES") or GamePages(name=game)


def all_game_pages() -> list[GamePages]:
    return sorted(map(pages_of, game_names()), key=lambda pages: pages.rank)


def pages_for_kind(kind: str) -> KindPages:
    return next((pages.kinds[kind] for pages in all_game_pages() if kind in pages.kinds), KindPages())
