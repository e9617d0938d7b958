"""Downloads from a room: its log, its sheets, and the room itself for another evening."""

from collections.abc import Iterable, Iterator

from starlette.responses import PlainTextResponse, Response

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.ccfolia import to_ccfolia
from tachiai.games.dream.content.import_export.udonarium import to_udonarium
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.narration.words import seat_name
from tachiai.games.dream.rules.carry_over import next_setup
from tachiai.games.dream.rules.previews import SheetPreview, preview
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.web.display import RoomDisplay
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.games.dream.web.timeline import TimelineItem, timeline_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_response
from tachiai.store import chat
from tachiai.table.chat import Line
from tachiai.table.narration import title_of
from tachiai.text import Language, Message
from tachiai.web.game_pages import pages_of
from tachiai.web.log import steps_of
from tachiai.web.pages.replay import as_download, caller_by_cookie
from tachiai.web.render import fragment, inline_styles, refusal_page

route = Routes(refusal_page)

TOPICS = {"main": Message("tab::Main"), "aside": Message("tab::Off-topic")}


def _whole_log(call: HttpCall) -> tuple[RoomDisplay, list[TimelineItem]]:
    caller = caller_by_cookie(call)
    table = caller.table
    reader_of(table)
    heard = [each.line for each in call.site.database.read(chat.heard_by, caller.stored.id, caller.seat)]
    steps = steps_of(table, table.match.events(caller.viewer), caller.viewer)
    return RoomDisplay.of(table.match.view(caller.viewer), []), timeline_of(steps, heard)


@route("GET", "/m/{id}/dream/log.txt")
def log_as_text(call: HttpCall) -> Response:
    _, items = _whole_log(call)
    return as_download(PlainTextResponse(_transcript(items, call.language)), call, "-log.txt")


@route("GET", "/m/{id}/dream/log.html")
def log_as_html(call: HttpCall) -> Response:
    room, items = _whole_log(call)
    styles = inline_styles(pages_of("dream"))
    title = room.view.title or title_of(call.stored().table)
    log = fragment(call, "dream/log_file.html", room=room, items=items, styles=styles, title=title)
    return as_download(log, call, "-log.html")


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


def _transcript(items: Iterable[TimelineItem], language: Language) -> str:
    """Further lines of one entry are indented, so that nobody's talk can pose as a ruling."""
    entries = (entry.render(language).strip() for item in items for entry in _entries(item))
    return "".join("\n    ".join(entry.splitlines()) + "\n" for entry in entries)


def _entries(item: TimelineItem) -> Iterator[Message]:
    if item.said:
        yield _talk(item.said)
    for line in item.told:
        yield Message("(abandoned) {text}", text=line.text) if item.abandoned else line.text


def _talk(line: Line) -> Message:
    tab = TOPICS[line.topic]
    if line.audience:
        tab = Message("whisper: {names}", names=[seat_name(seat) for seat in line.audience])
    name = line.voice.name if line.voice else seat_name(line.seat)
    return Message("[{tab}] {name}: {text}", tab=tab, name=name, text=line.text)
