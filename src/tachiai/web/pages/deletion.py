"""What deleting a match would do, and the button that does it."""

from collections.abc import Sequence

from starlette.responses import Response

from tachiai.server.calls import HttpCall
from tachiai.server.deletion.consent import deletion_status_of
from tachiai.server.deletion.routes import required_rights
from tachiai.server.game_hooks import hooks_of
from tachiai.server.router import Routes
from tachiai.table.narration import name_in_mid_sentence, title_of
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.log import with_names
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)


@route("GET", "/m/{id}/delete")
def deletion_page(call: HttpCall) -> Response:
    stored = call.stored()
    required_rights(call, stored)
    table, fate = stored.table, deletion_status_of(call, stored)
    notes = call.site.database.read(hooks_of(table.game.name).deletion_notes, stored.id, table)
    context = {"id": stored.id, "title": title_of(table), "fate": fate, "notes": notes}
    is_under_way = table.state.started and table.match.result is None and not table.state.called_off
    return page(
        call,
        "deletion/page.html",
        awaited=_awaited(table, fate.others) if fate.others else None,
        is_under_way=is_under_way,
        is_contest=table.game.is_contest,
        **context,
    )


def _awaited(table: Table, seats: Sequence[str]) -> Message:
    """They are named as in the log, so that the reader knows whom to ask."""
    names = [name_in_mid_sentence(table.match.rules, seat) for seat in seats]
    message = Message(
        "Nothing is deleted without the agreement of {names}. Until then, the match goes on as before.", names=names
    )
    return with_names(table, message)
