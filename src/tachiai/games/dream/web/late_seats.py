"""Adding a seat for a late player, together with its invite."""

from starlette.responses import Response

from tachiai.server import invites
from tachiai.server.calls import HttpCall
from tachiai.server.idempotency import change_once, with_receipt
from tachiai.server.matches import MatchChange
from tachiai.server.router import Routes
from tachiai.server.routes.play import NewAct
from tachiai.store.receipts import Receipt

route = Routes()
ADDING = NewAct({"do": "add_seat"})


@route("POST", "/m/{id}/dream/seats")
def add_seat(call: HttpCall) -> Response:
    """The GM's browser can then show the link. A retry with the same `?key=` adds no second seat."""
    key = call.query.get("key", "")[:200] or None

    def add(change: MatchChange) -> Receipt:
        receipt = with_receipt(call, key, ADDING.give)(change)
        invites.issue(call, change, call.match_id, change.table.players[-1])
        return receipt

    receipt = change_once(call, key, add)
    return Response(receipt.body, receipt.status, media_type="application/json")
