"""What deleting a match would do, and the button that does it."""

from starlette.responses import Response

from tachiai.server.calls import HttpCall
from tachiai.server.deletion.consent import deletion_status_of
from tachiai.server.deletion.routes import required_rights
from tachiai.server.game_hooks import hooks_of
from tachiai.server.router import Routes
from tachiai.table.narration import name_in_mid_sentence, title_of
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)


@route("GET", "/m/{id}/delete")
def deletion_page(call: HttpCall) -> Response:
    stored = call.stored()
    required_rights(call, stored)
    table, fate = stored.table, deletion_status_of(call, stored)
    notes = call.site.database.read(hooks_of(table.game.name).deletion_notes, stored.id, table)
    context = {"id": stored.id, "title": title_of(table), "fate": fate, "notes": notes}
    others = [name_in_mid_sentence(table.match.rules, seat) for seat in fate.others]
    is_under_way = table.state.started and table.match.result is None and not table.state.called_off
    return page(
        call,
        "deletion/page.html",
        others=others,
        is_under_way=is_under_way,
        is_contest=table.game.is_contest,
        **context,
    )
