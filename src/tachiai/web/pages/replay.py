"""Stepping through a match, on the site or in one HTML file to keep, and the record as a file."""

from urllib.parse import urlencode

from starlette.responses import HTMLResponse, Response

from tachiai.server.calls import Caller, HttpCall
from tachiai.server.errors import HttpError
from tachiai.server.router import Routes, json_refusal, json_response
from tachiai.text import Message
from tachiai.web.game_pages import pages_of
from tachiai.web.logged_step import FIRST_STEP
from tachiai.web.packed_match import export
from tachiai.web.pages.match import browsers_token
from tachiai.web.render import fragment, page, refusal_page
from tachiai.web.replay.file import MOST_STEPS, about, write_replay
from tachiai.web.replay.frames import frame_at

route = Routes(refusal_page)
LONGEST_NUMBER = 9


def caller_by_cookie(call: HttpCall) -> Caller:
    call.stored()
    call.token = call.token or browsers_token(call)
    return call.caller()


def as_download(response: Response, call: HttpCall, suffix: str) -> Response:
    response.headers["Content-Disposition"] = f'attachment; filename="tachiai-{call.match_id}{suffix}"'
    return response


def _step_asked_for(call: HttpCall, last: int) -> int:
    asked = call.query.get("step", str(FIRST_STEP))
    if asked == "last":
        return last
    if asked.isdecimal() and len(asked) <= LONGEST_NUMBER and FIRST_STEP <= int(asked) <= last:
        return int(asked)
    raise HttpError(404, "not_found", Message("There is no such step. This match has steps 1 to {last}.", last=last))


def _frame_context(call: HttpCall, caller: Caller) -> dict[str, object]:
    last = caller.table.match.history.summary.step
    frame = frame_at(call.site.database, caller.stored, caller.viewer, _step_asked_for(call, last))
    return {"frame": frame, "last": last, "pages": pages_of(caller.table.game.name), **about(caller.table)}


@route("GET", "/m/{id}/replay")
def replay(call: HttpCall) -> Response:
    """The frame that holds `?step=`, which is a number or "last"."""
    context = _frame_context(call, caller_by_cookie(call))
    seat = urlencode({"seat": call.query["seat"]}) if call.query.get("seat") else ""
    return page(call, "replay/page.html", id=call.match_id, seat=seat, styled_as=[context["pages"]], **context)


@route("GET", "/m/{id}/replay/frame", refuse=json_refusal)
def replay_frame(call: HttpCall) -> Response:
    """The same frame without the page around it."""
    return fragment(call, "replay/frame.html", **_frame_context(call, caller_by_cookie(call)))


@route("GET", "/m/{id}/replay.html")
def replay_file(call: HttpCall) -> Response:
    stored = caller_by_cookie(call).stored
    saved = export(call, stored, MOST_STEPS, write_replay, call.language, call.site.settings.root)
    return as_download(HTMLResponse(saved), call, ".html")


@route("GET", "/m/{id}/record.json")
def record_file(call: HttpCall) -> Response:
    caller = caller_by_cookie(call)
    return as_download(json_response(caller.table.record_for(caller.seat)), call, ".json")
