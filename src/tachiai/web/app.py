"""The whole site: the API with its pages."""

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from tachiai.server.app import create_app
from tachiai.server.router import Routes
from tachiai.server.site import Site
from tachiai.web.editor import pages as editor
from tachiai.web.game_pages import all_game_pages
from tachiai.web.live.socket import live_page
from tachiai.web.pages import deletion, front, log, manual, match, player, replay
from tachiai.web.render import refusal_page
from tachiai.web.shelf import pages as shelf
from tachiai.web.shelf import text_editor
from tachiai.web.simulation import balance
from tachiai.web.static_files import static_folder

SHARED_PAGES = (front, match, replay, log, player, manual, deletion, shelf, text_editor, editor, balance)


def create_site(site: Site, background: bool = True) -> Starlette:
    pages = [page for routes in page_routes() for page in routes.for_starlette()]
    return create_app(
        site, [*pages, WebSocketRoute("/m/{id}/live", live_page), static_folder().mount()], refusal_page, background
    )


def page_routes() -> list[Routes]:
    of_games = (routes for pages in all_game_pages() for routes in pages.routes)
    return [*(module.route for module in SHARED_PAGES), *of_games]
