"""The whole site: the API with its pages."""

import mimetypes
from typing import Any

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from tachiai.server.app import create_app
from tachiai.server.site import Site
from tachiai.web.analysis import routes as analysis
from tachiai.web.coach import routes as coach
from tachiai.web.deletion import routes as deletion
from tachiai.web.dream import routes as dream
from tachiai.web.duels import pages as duels
from tachiai.web.gamebook import books
from tachiai.web.mail import routes as mail
from tachiai.web.mecha import routes as mecha
from tachiai.web.pages import front, manual, match, player, replay
from tachiai.web.rendering import STATIC, refusal_page
from tachiai.web.shelf import routes as shelf
from tachiai.web.workshop import routes as workshop

PAGES = (
    front,
    match,
    replay,
    player,
    manual,
    deletion,
    duels,
    books,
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
    return create_app(site, [*pages, Mount("/static", RevalidatedFiles(directory=STATIC))], refusal_page, background)
