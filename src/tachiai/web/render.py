"""Templates, one environment for each language."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined, Template
from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from tachiai.core.bots import TITLES
from tachiai.core.errors import TachiaiError
from tachiai.core.registry import GAMES_FOLDER, game_names
from tachiai.games.dream.web.portraits import likeness_of
from tachiai.games.gamebook.web.figures import draw_figure
from tachiai.games.gamebook.web.scene import roster
from tachiai.server.calls import LANGUAGE_COOKIE, Call
from tachiai.server.cookies import set_cookie
from tachiai.server.credentials import new_code
from tachiai.server.errors import headers_of, status_of
from tachiai.server.routes.players import remember
from tachiai.table.options import DEFAULTS, PACES
from tachiai.table.time import DAY, HOUR, MINUTE, duration, timestamp
from tachiai.text import Language, Message, render, signed
from tachiai.text.direction import page_in_reading_order

STATIC = Path(__file__).parent / "static"
SHARED_STYLES = ("base.css", "forms.css", "match.css")
STYLE_SHEETS = sorted((STATIC / "css").glob("*.css"), key=lambda path: (path.name not in SHARED_STYLES, path.name))
STYLE_SHEETS += sorted(GAMES_FOLDER.glob("*/web/static/css/*.css"))
DEADLINES = (30, MINUTE, 3 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY)


def figure(
    look: str | None, page: int, lost: tuple[str, ...] = (), extended: bool = False, fallen: bool = False
) -> Markup:
    return Markup(draw_figure(look, page, lost=lost, extended=extended, fallen=fallen))


def field_name(*keys: object) -> str:
    """Where a form's field goes in the JSON that is posted, escaped as a JSON Pointer is."""
    return "/".join(str(key).replace("~", "~0").replace("/", "~1") for key in keys)


class PageTemplate(Template):
    """Whatever draws a user's text, it cannot reorder the page's."""

    def render(self, *args: Any, **kwargs: Any) -> str:
        return page_in_reading_order(super().render(*args, **kwargs))


@cache
def environment(language: Language, root: str = "") -> Environment:
    def worded(value: object) -> object:
        return render(value, language) if isinstance(value, Message | dict | list | tuple) else value

    of_games = {game: FileSystemLoader(GAMES_FOLDER / game / "web" / "templates") for game in game_names()}
    made = Environment(
        loader=ChoiceLoader([PackageLoader("tachiai.web"), PrefixLoader(of_games)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=worded,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.template_class = PageTemplate
    made.globals.update(_=Message, language=language, figure=figure, likeness=likeness_of, field_name=field_name)
    made.globals.update(root=root, BOTS=TITLES)
    made.globals.update(PACES=PACES, DEFAULTS=DEFAULTS, DEADLINES=DEADLINES, STYLE_SHEETS=STYLE_SHEETS, roster=roster)
    made.filters.update(
        signed=signed, duration=duration, timestamp=timestamp, json=lambda data: msgspec.json.encode(data).decode()
    )
    return made


def html(call: Call, template: str, /, **context: object) -> str:
    return environment(call.language, call.site.settings.root).get_template(template).render(context)


def fragment(call: Call, template: str, /, **context: object) -> Response:
    return HTMLResponse(html(call, template, **context))


def page(call: Call, template: str, /, **context: object) -> Response:
    """Every page makes sure that the browser is a player, and keeps a choice of language."""
    response = remember(call, fragment(call, template, **context), recovery_code(call))
    if "lang" in call.query:
        set_cookie(call, response, LANGUAGE_COOKIE, call.language)
    return response


def recovery_code(call: Call) -> str:
    call.player_code = call.player_code or new_code()
    return call.player_code


def refusal_page(call: Call, error: TachiaiError) -> Response:
    content = html(call, "refusal.html", reason=error.render(call.language))
    return HTMLResponse(content, status_of(error), headers_of(error))
