"""A match's log, to keep as text or as HTML. It holds all that whoever saves it may know."""

from collections.abc import Callable

from starlette.responses import HTMLResponse, PlainTextResponse, Response

from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.store import chat
from tachiai.web.log_file import MOST_STEPS, LogReader, write_html, write_text
from tachiai.web.packed_match import PackedMatch, export
from tachiai.web.pages.replay import as_download, caller_by_cookie
from tachiai.web.render import refusal_page

route = Routes(refusal_page)


@route("GET", "/m/{id}/log.txt")
def log_as_text(call: HttpCall) -> Response:
    return as_download(PlainTextResponse(_written(call, write_text)), call, "-log.txt")


@route("GET", "/m/{id}/log.html")
def log_as_html(call: HttpCall) -> Response:
    return as_download(HTMLResponse(_written(call, write_html)), call, "-log.html")


def _written(call: HttpCall, write: Callable[[PackedMatch, LogReader], str]) -> str:
    caller = caller_by_cookie(call)
    heard = [each.line for each in call.site.database.read(chat.heard_by, caller.stored.id, caller.seat)]
    reader = LogReader(caller.viewer, heard, call.language, call.site.settings.root)
    return export(call, caller.stored, MOST_STEPS, write, reader)
