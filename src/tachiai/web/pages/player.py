"""A player's own page, and the administrator's."""

from typing import Annotated

from msgspec import Meta
from starlette.responses import Response

from tachiai.files import conform
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import grouped
from tachiai.server.notices.states import state_of
from tachiai.server.router import Routes
from tachiai.store import administrators, contacts, listings
from tachiai.web.render import page, recovery_code, refusal_page
from tachiai.web.seat_list import seat_list

route = Routes(refusal_page)
PageNumber = Annotated[int, Meta(ge=1, le=1_000_000)]


@route("GET", "/me")
def own_page(call: HttpCall) -> Response:
    code, settings = grouped(recovery_code(call)), call.site.settings
    with call.site.database.reading() as connection:
        found = contacts.of_player(connection, call.known_player())
        states = {channel: state_of(call.site, connection, contact) for channel, contact in found.items()}
    seats = seat_list(call, conform(call.query.get("page", 1), PageNumber, ("page",)))
    channels = {"has_discord": bool(settings.webhook_hosts), "has_email": bool(settings.smtp)}
    return page(call, "me.html", seats=seats, code=code, contacts=found, states=states, **channels)


@route("GET", "/admin")
def referrals(call: HttpCall) -> Response:
    with call.site.database.reading() as connection:
        own = administrators.of_player(connection, call.player) if call.player else set()
        referred = listings.referred(connection) if own else []
        decidable = [each for each in referred if not own & administrators.seated_in(connection, each.id)]
    return page(call, "admin.html", signed_in=bool(own), listings=decidable)
