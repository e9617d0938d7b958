"""The whole site: the API with its pages."""

import mimetypes
from typing import Any

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from tachiai.server.app import create_app
from tachiai.server.router import Routes
from tachiai.server.site import Site
from tachiai.web.editor import pages as editor
from tachiai.web.game_pages import all_game_pages
from tachiai.web.pages import deletion, front, manual, match, player, replay
from tachiai.web.render import STATIC, refusal_page
from tachiai.web.shelf import pages as shelf
from tachiai.web.shelf import text_editor
from tachiai.web.simulation import balance

SHARED_PAGES = (front, match, replay, player, manual, deletion, shelf, text_editor, editor, balance)


class RevalidatedFiles(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response


def create_site(site: Site, background: bool = True) -> Starlette:
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    pages = [page for routes in page_routes() for page in routes.for_starlette()]
    folders = {f"/games/{game.name}": game.static_folder for game in all_game_pages()} | {"": STATIC}
    files = [Mount(path, RevalidatedFiles(directory=folder)) for path, folder in folders.items() if folder.is_dir()]
    return create_app(site, [*pages, Mount("/static", routes=files)], refusal_page, background)


def page_routes() -> list[Routes]:
    of_games = (routes for pages in all_game_pages() for routes in pages.routes)
    return [*(module.route for module in SHARED_PAGES), *of_games]
