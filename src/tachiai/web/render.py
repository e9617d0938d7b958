"""Templates, one environment for each language."""

from collections.abc import MutableMapping
from functools import cache, partial
from typing import Any

import msgspec
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined, Template
from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from tachiai.api import start
from tachiai.core.bots import TITLES
from tachiai.core.errors import TachiaiError
from tachiai.core.registry import find_game, game_folder, game_names
from tachiai.server.calls import LANGUAGE_COOKIE, HttpCall
from tachiai.server.credentials import new_code
from tachiai.server.errors import headers_of, status_of
from tachiai.server.middleware.bodies import LARGEST_UPLOAD
from tachiai.server.routes.players import remember
from tachiai.table.options import DEFAULTS, PACES
from tachiai.table.time import DAY, HOUR, MINUTE, duration, timestamp
from tachiai.text import Language, Message, render, signed
from tachiai.text.direction import page_in_reading_order
from tachiai.text.own_words import speaking
from tachiai.web.game_pages import GamePages, all_game_pages
from tachiai.web.live.regions import region
from tachiai.web.manual import page_of_clause
from tachiai.web.static_files import STATIC, static_folder

SHARED_STYLES = [f"css/{name}.css" for name in ("base", "forms", "match", "browsers", "pictures", "music", "replay")]
DEADLINES = (30, MINUTE, 3 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY)


def inline_styles(pages: GamePages) -> Markup:
    """For a page that is saved as one file."""
    files = [*(STATIC / name for name in SHARED_STYLES), *(pages.static_folder / name for name in pages.styles)]
    return Markup("\n".join(file.read_text("utf-8") for file in files))


def field_name(*keys: object) -> str:
    """Where a form's field goes in the JSON that is posted, escaped as a JSON Pointer is."""
    return "/".join(str(key).replace("~", "~0").replace("/", "~1") for key in keys)


class PageTemplate(Template):
    """A template in whose output a user's right-to-left text cannot reorder the words around it."""

    def render(self, *args: Any, **kwargs: Any) -> str:
        return page_in_reading_order(super().render(*args, **kwargs))


class PageEnvironment(Environment):
    template_class = PageTemplate

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's is a ChainMap, which is slow to copy, and each include and import copies it."""
        return {**self.globals, **(d or {})}


@cache
def environment(language: Language, root: str = "") -> Environment:
    def worded(value: object) -> object:
        return render(value, language) if isinstance(value, Message | dict | list | tuple) else value

    of_games = {game: FileSystemLoader(game_folder(game) / "web" / "templates") for game in game_names()}
    made = PageEnvironment(
        loader=ChoiceLoader([PackageLoader("tachiai.web"), PrefixLoader(of_games)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=worded,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(_=Message, language=language, root=root, field_name=field_name, manual_page=page_of_clause)
    made.globals.update(BOTS=TITLES, PACES=PACES, DEFAULTS=DEFAULTS, DEADLINES=DEADLINES, SHARED_STYLES=SHARED_STYLES)
    made.globals.update(static=partial(static_folder().address, root), script=partial(static_folder().script, root))
    made.globals.update(LARGEST_UPLOAD=LARGEST_UPLOAD)
    made.globals.update(GAMES=all_game_pages(), start_match=start, region=region)
    made.globals.update({pages.name: pages.template_names for pages in all_game_pages()})
    made.filters.update(
        signed=signed, duration=duration, timestamp=timestamp, json=lambda data: msgspec.json.encode(data).decode()
    )
    # Last, since the macros see only the globals that are there when they are loaded.
    made.globals["ui"] = made.get_template("widgets.html").module
    return made


def html(call: HttpCall, template: str, /, **context: object) -> str:
    folder = template.partition("/")[0]
    with speaking(find_game(folder).own_words if folder in game_names() else call.own_words):
        return environment(call.language, call.site.settings.root).get_template(template).render(context)


def fragment(call: HttpCall, template: str, /, **context: object) -> Response:
    return HTMLResponse(html(call, template, **context))


def page(call: HttpCall, template: str, /, **context: object) -> Response:
    """A whole page, with cookies that make the browser a player and keep its choice of language.

    It loads the styles of the games in `styled_as`, which by default is the game whose template it is.
    """
    context.setdefault("styled_as", [pages for pages in all_game_pages() if template.startswith(f"{pages.name}/")])
    response = remember(call, fragment(call, template, **context), recovery_code(call))
    if "lang" in call.query:
        call.set_cookie(response, LANGUAGE_COOKIE, call.language)
    return response


def recovery_code(call: HttpCall) -> str:
    call.player_code = call.player_code or new_code()
    return call.player_code


def refusal_page(call: HttpCall, error: TachiaiError) -> Response:
    content = html(call, "refusal.html", styled_as=(), reason=call.refusal_of(error).error.message)
    return HTMLResponse(content, status_of(error), headers_of(error))
