"""Making a match, and reading one."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tachiai.core.choosing import rules_for
from tachiai.core.events import Data
from tachiai.core.files import conform
from tachiai.core.seeds import Vault
from tachiai.server import invites
from tachiai.server.calls import Call
from tachiai.server.credentials import hashed, new_match_id, new_token
from tachiai.server.rooms import Change, Room
from tachiai.server.routing import Routes
from tachiai.server.site import Site
from tachiai.server.states import MatchState, state_for
from tachiai.store import ledger, listings, seats
from tachiai.store.listings import Listing
from tachiai.store.seats import Bearer
from tachiai.table import agreement
from tachiai.table.options import Options, changed_options, describe_options
from tachiai.table.table import Table
from tachiai.table.view import SeatView, view_of
from tachiai.text import Message

route = Routes()
Seq = Annotated[int, Meta(ge=0)]
TRUST = Message("The server's operator holds the database, and could read every secret in it.")


class NewMatch(Struct, frozen=True):
    game: str
    setup: Any = None
    table: dict[str, Any] = {}
    bots: dict[str, str | None] = {}
    bot: str | None = None
    """For the seats in `bots` that name none. By default it is `steady`."""


class Created(Struct, frozen=True):
    id: str
    invites: dict[str, str]
    owner_token: str
    links: dict[str, str]


class Terms(Struct, frozen=True):
    game: str
    version: int
    setup: Data
    table: Options
    seats: dict[str, SeatView]
    in_words: list[str]


class Standing(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    experience: int = 0


class Series(Struct, frozen=True):
    matches: list[Listing]
    standings: dict[str, Standing]


@route("POST", "/api/matches", status=201)
def create_match(call: Call, body: NewMatch) -> Created:
    """`setup` is a setup or a scenario's name. `table` has any of the Options. `bots` names a bot by seat."""
    game = call.site.vetting.find_game(body.game)
    options = changed_options(Options(), body.table, game, ())
    call.site.vetting.vet(call.client, game, body.setup)
    table = agreement.set_table(game, rules_for(game, body.setup), options, Vault.random(), call.site.time.now())
    for seat, bot in body.bots.items():
        agreement.seat_bot(table, seat, bot or body.bot)
    return open_room(call, table, [seat for seat in table.places if seat not in body.bots])


def open_room(call: Call, table: Table, invited: list[str]) -> Created:
    has_people = any(seat in invited or table.is_person(seat) for seat in table.match.seats)
    call.site.quotas.admit_match(call.client, has_people)
    match_id, owner_token, change = new_match_id(), new_token(), Change(table)
    codes = {seat: invites.issue(call, change, match_id, seat) for seat in invited}
    change.writes.append(lambda connection: seats.add_token(connection, hashed(owner_token), Bearer(match_id, None)))
    call.site.rooms.create(match_id, change, call.player)
    links = {seat: invites.link_for(call, match_id, seat, code) for seat, code in codes.items()}
    return Created(match_id, codes, owner_token, links)


@route("GET", "/api/matches/{id}/terms")
def read_terms(call: Call) -> Terms:
    """What joining agrees to."""
    table = call.room().table
    in_words = [line.render(call.language) for line in terms_in_words(table)]
    state = table.state
    return Terms(
        table.game.name, state.version, table.match.rules.terms(), state.options, view_of(table, None).seats, in_words
    )


def terms_in_words(table: Table) -> list[Message]:
    return [*table.match.rules.describe_terms(), *describe_options(table.state.options), TRUST]


@route("GET", "/api/matches/{id}")
def read_match(call: Call) -> MatchState:
    """For the token's seat, or with no token for a spectator."""
    return state_for(call.asker())


@route("GET", "/api/matches/{id}/events")
def read_events(call: Call) -> list[Data]:
    """Oldest first. `?after=` is the last `seq` already seen."""
    return call.asker().events(conform(call.query.get("after", 0), Seq, ("after",)))


@route("GET", "/api/matches/{id}/series")
def read_series(call: Call) -> Series:
    """This match and its rematches, oldest first, with each seat's standing over all of them."""
    return series_of(call.site, call.asker().room)


def series_of(site: Site, room: Room) -> Series:
    with site.database.reading() as connection:
        found, totals = (
            listings.of_series(connection, room.origin.series),
            ledger.totals(connection, room.origin.series),
        )
    return Series(found, {seat: Standing(**totals.get(seat, {})) for seat in room.table.players})
