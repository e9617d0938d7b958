"""Stepping through a match, on the site or in one HTML file to keep, and the record as a file."""

from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from tachiai.core.events import Viewer
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.router import Routes, json_response
from tachiai.server.routes.matches import terms_in_words
from tachiai.table.narration import title_of
from tachiai.table.table import Table
from tachiai.web.game_pages import pages_of
from tachiai.web.log import steps_of
from tachiai.web.logged_step import LoggedStep
from tachiai.web.pages.match import browsers_token
from tachiai.web.render import fragment, inline_styles, page, refusal_page

route = Routes(refusal_page)


@dataclass(frozen=True)
class ReplayFrame:
    display: Any
    steps: list[LoggedStep]
    """One step of play, and what was said at the table after it."""


def frames_of(table: Table, viewer: Viewer) -> list[ReplayFrame]:
    table = table.fork(table.now)
    table.match.history.read_in()
    groups: list[list[LoggedStep]] = []
    for step in steps_of(table, table.match.events(viewer), viewer):
        changes_state = step.of_play or any(event.get("kind") == "corrected" for event in step.events)
        if changes_state or not groups:
            groups.append([])
        groups[-1].append(step)
    display = pages_of(table.game.name).display
    return [
        ReplayFrame(display(table.match.view_at(steps[-1].number, viewer), steps[0].events), steps) for steps in groups
    ]


def caller_by_cookie(call: HttpCall) -> Caller:
    call.stored()
    call.token = call.token or browsers_token(call)
    return call.caller()


def as_download(response: Response, call: HttpCall, suffix: str) -> Response:
    response.headers["Content-Disposition"] = f'attachment; filename="tachiai-{call.match_id}{suffix}"'
    return response


def _context(table: Table, viewer: Viewer) -> dict[str, object]:
    result = table.match.result
    return {
        "title": title_of(table),
        "outcome": table.match.rules.describe_result(result) if result else None,
        "terms": terms_in_words(table)[:-1],
        "head": table.match.head,
        "pages": pages_of(table.game.name),
        "frames": frames_of(table, viewer),
    }


@route("GET", "/m/{id}/replay")
def replay(call: HttpCall) -> Response:
    caller = caller_by_cookie(call)
    styled_as = [pages_of(caller.table.game.name)]
    return page(call, "replay.html", id=call.match_id, styled_as=styled_as, **_context(caller.table, caller.viewer))


@route("GET", "/m/{id}/replay.html")
def replay_file(call: HttpCall) -> Response:
    """The replay as one file. It holds only what a spectator may know, and no script, so it is safe to post."""
    table = caller_by_cookie(call).table
    styles = inline_styles(pages_of(table.game.name))
    return as_download(fragment(call, "replay_file.html", styles=styles, **_context(table, None)), call, ".html")


@route("GET", "/m/{id}/record.json")
def record_file(call: HttpCall) -> Response:
    caller = caller_by_cookie(call)
    return as_download(json_response(caller.table.record_for(caller.seat)), call, ".json")
