"""The whole site: the API with its pages."""

import mimetypes
from typing import Any

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from tachiai.core.registry import GAMES_FOLDER, game_names
from tachiai.games.dream.web import routes as dream
from tachiai.games.gamebook.web import book_downloads
from tachiai.games.gamebook.web import fighter_pages as duels
from tachiai.games.gamebook.web.coach import routes as coach
from tachiai.games.mecha.web import routes as mecha
from tachiai.games.mecha.web.mail import routes as mail
from tachiai.games.mecha.web.workshop import routes as workshop
from tachiai.server.app import create_app
from tachiai.server.site import Site
from tachiai.web.deletion import routes as deletion
from tachiai.web.pages import front, manual, match, player, replay
from tachiai.web.render import STATIC, refusal_page
from tachiai.web.shelf import routes as shelf
from tachiai.web.simulation import routes as analysis

PAGES = (
    front,
    match,
    replay,
    player,
    manual,
    deletion,
    duels,
    book_downloads,
    shelf,
    dream,
    mecha,
    workshop,
    mail,
    analysis,
    coach,
)


class RevalidatedFiles(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response


def create_site(site: Site, background: bool = True) -> Starlette:
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    pages = [page for module in PAGES for page in module.route.for_starlette()]
    return create_app(site, [*pages, Mount("/static", routes=static_files())], refusal_page, background)


def static_files() -> list[Mount]:
    folders = {f"/games/{game}": GAMES_FOLDER / game / "web" / "static" for game in game_names()} | {"": STATIC}
    return [Mount(path, RevalidatedFiles(directory=folder)) for path, folder in folders.items() if folder.is_dir()]
