"""The routes behind the character builder and editor, which check a sheet as it is filled in."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.responses import PlainTextResponse, Response

from tachiai.core.events import MASTER
from tachiai.files import MAX_BYTES
from tachiai.games.dream.content.creation import skills_taken
from tachiai.games.dream.content.import_export.characters import character_text
from tachiai.games.dream.rules.acts.lookups import own_figure
from tachiai.games.dream.rules.previews import SheetPreview, preview
from tachiai.games.dream.rules.referee.room_reader import is_pc
from tachiai.games.dream.web.display import RoomDisplay
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.games.dream.web.skill_picker import draft_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload
from tachiai.server.upload_check import in_worker
from tachiai.web.render import fragment, html

route = Routes()
UNNAMED = {"name": "?"}
Pasted = Annotated[str, Meta(max_length=MAX_BYTES)]
"""A tabletop's file may be longer than any text in an act."""


class SheetDraft(Struct, frozen=True):
    sheet: Pasted | dict[str, Any] = {}
    edit: dict[str, Any] | None = None
    """In place of a sheet, the keys of the act that edits one."""


class DraftVerdict(Struct, frozen=True):
    html: str
    foreign: list[str]
    """The skills of other factions."""
    full: bool
    """No further skill may be taken."""


@route("POST", "/m/{id}/dream/sheet-file")
def text_of_a_file(call: HttpCall, body: Upload) -> Response:
    """For the box that a sheet is pasted into."""
    reader_of(call.actor()[0].table)
    return PlainTextResponse(in_worker(call, character_text, body))


@route("GET", "/m/{id}/dream/editor")
def editor(call: HttpCall) -> Response:
    stored, actor = call.actor()
    room = reader_of(stored.table)
    figure = own_figure(room, actor, call.query.get("character", "")[:100])
    sheet, library = room.sheet(figure), room.library
    draft = draft_of(sheet, library, (library.listed if is_pc(figure) else library.skills).values())
    seen = RoomDisplay.of(stored.table.match.view(actor), [])
    return fragment(call, "dream/editor.html", board=stored, room=seen, figure=figure, sheet=sheet, draft=draft)


@route("POST", "/m/{id}/dream/draft")
def judge_draft(call: HttpCall, body: SheetDraft) -> DraftVerdict:
    stored, actor = call.actor()
    room = reader_of(stored.table)
    draft = UNNAMED | body.sheet if isinstance(body.sheet, dict) else body.sheet
    seen = preview(room, actor, {"sheet": draft} if body.edit is None else {"edit": body.edit})
    assert isinstance(seen, SheetPreview)
    is_waived = actor == MASTER or room.options.waive_creation
    shown = html(call, "dream/verdict.html", seen=seen, is_waived=is_waived, is_pasted=isinstance(body.sheet, str))
    if is_waived or seen.sheet is None:
        return DraftVerdict(shown, [], full=False)
    is_full = skills_taken(seen.sheet, room.library) >= room.options.skill_count
    faction, listed = seen.sheet.faction, room.library.listed.values()
    foreign = [skill.id for skill in listed if faction and skill.faction not in (None, faction)]
    return DraftVerdict(shown, foreign, is_full)
