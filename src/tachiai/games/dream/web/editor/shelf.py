"""The editor on the shelf, and starting a new file there."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tachiai.core.events import Data
from tachiai.games.dream.content.values import LONGEST_LINE
from tachiai.games.dream.web.editor.content_editor import EDITOR
from tachiai.games.dream.web.editor.form import ContentForm
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_refusal
from tachiai.server.shelf.storage import add_item, file_named
from tachiai.store.shelves import Item
from tachiai.text import Name, render
from tachiai.web.kind_pages import EditorPage, KindPages
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)
KIND_PAGES = KindPages(
    item="dream/shelf_item.html",
    editor=EditorPage(EDITOR, "dream/content/on_the_shelf.html", "dream/content/shelf_page.html", ContentForm),
)


class NewFile(Struct, frozen=True):
    title: Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE)]


@route("GET", "/dream/files")
def new_file_page(call: HttpCall) -> Response:
    return page(call, "dream/content/new_file.html", styled_as=())


@route("POST", "/dream/files", status=201, refuse=json_refusal)
def start_file(call: HttpCall, body: NewFile) -> Item:
    return shelve(call, body.title, {})


def shelve(call: HttpCall, title: Name, content: Data) -> Item:
    file = file_named(f"{render(title, call.language)}.toml", EDITOR.content({"title": title, **content}))
    return add_item(call, file, title)
