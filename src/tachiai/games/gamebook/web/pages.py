"""What the duel adds to the site's pages."""

from markupsafe import Markup

from tachiai.games.gamebook.content.books.writer import SUFFIXES
from tachiai.games.gamebook.web import book_downloads, book_maker, booklet, fighter_pages
from tachiai.games.gamebook.web.awards import as_awarded
from tachiai.games.gamebook.web.book_editor import KIND_PAGES
from tachiai.games.gamebook.web.coach import routes as coach
from tachiai.games.gamebook.web.display import DuelDisplay, roster
from tachiai.games.gamebook.web.figures import draw_figure
from tachiai.games.gamebook.web.live import live_display
from tachiai.games.gamebook.web.profile import with_careers
from tachiai.text import Message
from tachiai.web.game_pages import GamePages


def figure(
    look: str | None, page: int, lost: tuple[str, ...] = (), extended: bool = False, fallen: bool = False
) -> Markup:
    return Markup(draw_figure(look, page, lost=lost, extended=extended, fallen=fallen))


PAGES = GamePages(
    name="gamebook",
    routes=[module.route for module in (fighter_pages, book_downloads, book_maker, booklet, coach)],
    rank=1,
    front="gamebook/front.html",
    parts="gamebook/parts.html",
    styles=("css/duel.css",),
    script="js/match.js",
    template_names={"figure": figure, "roster": roster, "book_suffixes": SUFFIXES},
    footer_links={"/fighters": Message("My fighters")},
    shelf_links={"/make": Message("Make a book")},
    kinds=KIND_PAGES,
    display=DuelDisplay.of,
    live=live_display,
    own_terms=with_careers,
    mark_awards=as_awarded,
)
