"""A player's draft plans on the battle page, pasted in and copied out as text."""

import msgspec
from msgspec import Struct
from starlette.responses import Response

from tachiai.core.errors import FaultyOrderError
from tachiai.core.events import Data
from tachiai.core.requests import Sealed
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail.drafts import drafts_as_text, drafts_in
from tachiai.games.mecha.mail.sender import field_of
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.drafts import drafts_for
from tachiai.games.mecha.web.mail.pasted_text import PastedText, with_their_lines
from tachiai.server.calls import Call
from tachiai.server.router import Routes, json_response
from tachiai.store import seats
from tachiai.table.errors import NotNowError
from tachiai.text import Message
from tachiai.web.render import fragment

route = Routes()


class PastedPlans(Struct, frozen=True):
    request: str
    text: PastedText


def _own_drafts(call: Call, request: str | None) -> tuple[TableMatch, str, dict[str, Data]]:
    call.actor()
    caller = call.caller()
    match = caller.table.match
    field_of(match)
    drafts = drafts_for(call, caller, msgspec.convert(match.view(caller.viewer), BattleView))
    if drafts.seat is None or not drafts.own or request not in (None, match.open_requests[drafts.seat].id):
        raise NotNowError(Message("Plans are not being written now."), code="stale", field="request")
    return match, drafts.seat, drafts.own


@route("GET", "/m/{id}/plans/text")
def copy_plans(call: Call) -> Response:
    match, _, plans = _own_drafts(call, None)
    return json_response({"text": drafts_as_text(match, plans, call.language)})


@route("POST", "/m/{id}/plans/text")
def paste_plans(call: Call, body: PastedPlans) -> Response:
    """They become the draft, legal or not. Nothing is sealed."""
    match, seat, plans = _own_drafts(call, body.request)
    try:
        post = drafts_in(match, body.text, seat)
    except FaultyOrderError as error:
        raise FaultyOrderError(with_their_lines(error.problems, body.text)) from None
    stored, actor = call.actor()
    with call.writing() as connection:
        seats.set_draft(connection, stored.id, actor, Sealed(body.request, {"plans": plans | post.order["plans"]}))
    warnings = with_their_lines(post.problems_in_order(), body.text)
    return fragment(call, "mecha/mail/drafted.html", post=post, warnings=warnings)
