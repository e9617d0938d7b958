"""The editor in a room, which only the GM can open. Saving and deleting are acts, like any other on the record."""

from typing import Any
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import asdict
from starlette.responses import Response

from tachiai.core.errors import ContentError, OrderError
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.editor.draft import EditorDraft
from tachiai.editor.list_editor import copy_of
from tachiai.files import conform
from tachiai.games.dream.content.library import SECTIONS, ItemKey
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.web.editor.content_editor import EDITOR
from tachiai.games.dream.web.editor.room_form import RoomForm
from tachiai.games.dream.web.editor.room_item import RoomItem
from tachiai.games.dream.web.editor.schema import STANDARD_OPTIONS
from tachiai.games.dream.web.editor.shelf import shelve
from tachiai.games.dream.web.room_reader import masters_room, reader_of
from tachiai.server.calls import HttpCall
from tachiai.server.idempotency import once
from tachiai.server.router import Routes, json_refusal
from tachiai.server.routes.play import Key
from tachiai.store.matches import encoded
from tachiai.store.receipts import Receipt
from tachiai.store.shelves import Item
from tachiai.table import orders
from tachiai.table.errors import NotNowError
from tachiai.table.table import Table
from tachiai.text import Message, as_name
from tachiai.text.messages import plainly
from tachiai.web.editor.pages import Edits, Redrawn, drawn
from tachiai.web.pages.match import browsers_token
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)
STALE = Message("This was changed in another tab or device since you opened it, so nothing was done.")


class Saved(Struct, frozen=True):
    id: str


class Change(RoomItem, frozen=True, kw_only=True):
    revision: int
    entry: dict[str, Any] | None
    """None deletes it."""
    key: Key = None

    def give(self, table: Table, actor: str) -> Receipt:
        table.require_master(actor)
        room = reader_of(table)
        if self.revision != self.revision_in(room):
            raise NotNowError(STALE, code="stale")
        if self.entry is None:
            orders.give_act(table, actor, {"do": "remove_content", "section": self.section, "id": self.item})
            return Receipt(200, encoded(Saved(self.item)))
        try:
            item = self.checked(room, self.entry)
        except ContentError as error:
            fault = plainly(error.problems[0].message)
            raise OrderError(Message("Not saved. Correct what is marked: {fault}", fault=fault)) from None
        if item != self.saved_in(room):
            orders.give_act(table, actor, {"do": "add_content", "content": {self.section: [as_data(item)]}})
        return Receipt(200, encoded(Saved(item.id)))


@route("GET", "/m/{id}/dream/content")
def editor_page(call: HttpCall) -> Response:
    """`?section=` and `?item=` say what to open. With no item it is a new one, which may be a `?copy=` of another."""
    call.token = call.token or browsers_token(call)
    room, edited = masters_room(call), _edited(call)
    draft, _ = EDITOR.edit(EditorDraft({edited.section: [_first_draft(call, room, edited)]}), ())
    revision = edited.revision_in(room)
    fields = _drawn(call, room, edited, draft, revision)
    bench = f"/m/{call.match_id}/dream/content?{urlencode(asdict(edited))}"
    context = {"id": call.match_id, "token": call.token, "bench": bench, "revision": revision}
    return page(call, "dream/content/room_page.html", draft=draft, fields=fields, styled_as=(), **context)


@route("PUT", "/m/{id}/dream/content", refuse=json_refusal)
def edit(call: HttpCall, body: Edits) -> Redrawn:
    """It changes only the draft, which the page holds."""
    room = masters_room(call)
    draft, _ = EDITOR.edit(body.draft, body.edits)
    return Redrawn(draft, body.revision, _drawn(call, room, _edited(call), draft, body.revision))


@route("POST", "/m/{id}/dream/content/acts", refuse=json_refusal)
def save(call: HttpCall, body: Change) -> Response:
    receipt = once(call, body.key, body.give)
    return Response(receipt.body, receipt.status, media_type="application/json")


@route("POST", "/m/{id}/dream/content/shelf", status=201, refuse=json_refusal)
def put_on_the_shelf(call: HttpCall) -> Item:
    """All the room's content and rule values that do not come with the game, as a new file."""
    room, bundled = masters_room(call), starter()
    content: Data = {}
    for section in SECTIONS:
        items = room.library.section(section).values()
        content[section] = [each for each in items if each != bundled.item(ItemKey(section, each.id))]
    standard = asdict(STANDARD_OPTIONS)
    content["options"] = {key: value for key, value in asdict(room.options).items() if value != standard[key]}
    title = call.stored().table.match.rules.terms()["title"] or as_name(Message("A room's skills and scenes"))
    return shelve(call, title, as_data({key: value for key, value in content.items() if value}))


def _edited(call: HttpCall) -> RoomItem:
    return conform({key: call.query[key] for key in ("section", "item") if key in call.query}, RoomItem)


def _first_draft(call: HttpCall, room: RoomReader, edited: RoomItem) -> Data:
    known, wanted = room.library.section(edited.section), edited.item or call.query.get("copy")
    if not wanted:
        return {}
    if wanted not in known:
        raise NotNowError(Message("The room has no such thing now. It may have been deleted."))
    entry: Data = as_data(known[wanted])
    return entry if edited.item else copy_of(entry, [each.name for each in known.values()])


def _drawn(call: HttpCall, room: RoomReader, edited: RoomItem, draft: EditorDraft, revision: int) -> str:
    form = RoomForm.of(call.match_id, room, edited, draft, revision, call.language)
    return drawn(form, "dream/content/in_a_room.html", call.site.settings.root)
