"""Downloads from a room: its log, its sheets, and the room itself for another evening."""

from starlette.responses import PlainTextResponse, Response

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.ccfolia import to_ccfolia
from tachiai.games.dream.content.import_export.udonarium import to_udonarium
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.rules.carry_over import next_setup
from tachiai.games.dream.rules.previews import SheetPreview, preview
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_response
from tachiai.web.pages.log import log_as_html, log_as_text
from tachiai.web.pages.replay import as_download, caller_by_cookie
from tachiai.web.render import refusal_page

route = Routes(refusal_page)

route("GET", "/m/{id}/dream/log.txt")(log_as_text)
route("GET", "/m/{id}/dream/log.html")(log_as_html)


@route("GET", "/m/{id}/dream/room.json")
def room_as_file(call: HttpCall) -> Response:
    caller = caller_by_cookie(call)
    return as_download(json_response(next_setup(reader_of(caller.table), caller.viewer)), call, "-room.json")


def _sheet(call: HttpCall) -> tuple[RoomReader, Sheet]:
    """The game refuses a sheet that the caller may not read."""
    caller = caller_by_cookie(call)
    room = reader_of(caller.table)
    seen = preview(room, caller.viewer, {"character": call.query.get("character", "")})
    assert isinstance(seen, SheetPreview)
    assert seen.sheet
    return room, seen.sheet


@route("GET", "/m/{id}/dream/sheet.txt")
def sheet_as_text(call: HttpCall) -> Response:
    room, sheet = _sheet(call)
    return PlainTextResponse(write_sheet(sheet, room.library, room.options, call.language))


@route("GET", "/m/{id}/dream/ccfolia.txt")
def sheet_for_ccfolia(call: HttpCall) -> Response:
    room, sheet = _sheet(call)
    return PlainTextResponse(to_ccfolia(sheet, room.library, room.options, call.language))


@route("GET", "/m/{id}/dream/udonarium.zip")
def sheet_for_udonarium(call: HttpCall) -> Response:
    room, sheet = _sheet(call)
    archive = to_udonarium(sheet, room.library, room.options, call.language)
    return as_download(Response(archive, media_type="application/zip"), call, "-udonarium.zip")
