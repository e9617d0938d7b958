"""Starting a battle whose players never come to the site. Whoever starts it is its master."""

from typing import Any

from msgspec import Struct
from starlette.responses import Response

from tachiai.core.events import MASTER
from tachiai.core.seeds import Seeds
from tachiai.core.setups import rules_for
from tachiai.games.mecha.content.bundled import SCENARIOS, bundled
from tachiai.games.mecha.mail.master import setup_by_mail
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.server.routes.matches import Created, Sitting, open_match
from tachiai.table import agreement
from tachiai.table.options import Options
from tachiai.web.render import page, refusal_page

route = Routes()


class NewBattle(Struct, frozen=True):
    setup: Any = None
    own: dict[str, Any] | None = None
    """A scenario from the shelf or a file. The form still sends it after the master has gone back to a `setup`."""
    remotes: bool = False
    by_hand: tuple[str, ...] = ()
    spectators: bool = True
    sit: Sitting | None = None


@route("GET", "/mail", refuse=refusal_page)
def opening_page(call: HttpCall) -> Response:
    scenarios = {name: bundled(f"scenarios/{name}") for name in SCENARIOS}
    playable = {name: scenario for name, scenario in scenarios.items() if not scenario.get("hints")}
    return page(call, "mecha/mail/new.html", scenarios=playable)


@route("POST", "/mail/matches", status=201)
def open_battle(call: HttpCall, body: NewBattle) -> Created:
    """The players agreed to the terms elsewhere, so their seats count as taken. The only invite is the master's."""
    options = Options(pace="mail", master=True, spectators=body.spectators)
    game = call.site.setup_validator.find_game("mecha")
    setup = setup_by_mail(body.setup or body.own or "duel", body.remotes, body.by_hand)
    call.site.setup_validator.validate(call.client, game, setup)
    table = agreement.set_table(game, rules_for(game, setup), options, Seeds.random(), call.site.time.now())
    for seat in table.players:
        agreement.take_seat(table, seat)
    return open_match(call, table, [MASTER], body.sit)
