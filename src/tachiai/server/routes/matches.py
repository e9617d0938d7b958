"""Making a match, and reading one."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.core.seeds import Seeds
from tachiai.core.setups import rules_for
from tachiai.files import conform
from tachiai.server import invites
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_match_id, derived_token, hashed, new_match_id, new_token
from tachiai.server.matches import MatchChange, StoredMatch
from tachiai.server.router import Routes
from tachiai.server.routes.seats import PlayerName, seat_rows
from tachiai.server.site import Site
from tachiai.server.states import MatchState, state_for
from tachiai.store import ledger, listings, matches, seats
from tachiai.store.listings import Listing
from tachiai.store.seats import Bearer
from tachiai.table import agreement
from tachiai.table.options import Options, changed_options, describe_options
from tachiai.table.table import Table
from tachiai.table.view import SeatView, view_of
from tachiai.text import Message
from tachiai.text.own_words import speaking

route = Routes()
Seq = Annotated[int, Meta(ge=0)]
TRUST = Message("The server's operator holds the database, and could read every secret in it.")


class Sitting(Struct, frozen=True):
    """The seat that the browser's player takes as the match is made. If that is refused, there is no match."""

    seat: str
    name: PlayerName = ""
    entropy: Annotated[str, Meta(max_length=1000)] | None = None


class NewMatch(Struct, frozen=True):
    game: str
    setup: Any = None
    table: dict[str, Any] = {}
    bots: dict[str, str | None] = {}
    bot: str | None = None
    """For the seats in `bots` that name none. By default it is `steady`."""
    sit: Sitting | None = None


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
def create_match(call: HttpCall, body: NewMatch) -> Created:
    """`setup` is a setup or a scenario's name. `table` has any of the Options. `bots` names a bot by seat."""
    game = call.site.setup_validator.find_game(body.game)
    options = changed_options(Options(), body.table, game, ())
    call.site.setup_validator.validate(call.client, game, body.setup)
    table = agreement.set_table(game, rules_for(game, body.setup), options, Seeds.random(), call.site.time.now())
    for seat, bot in body.bots.items():
        agreement.seat_bot(table, seat, bot or body.bot)
    return open_match(call, table, [seat for seat in table.places if seat not in body.bots], body.sit)


def open_match(call: HttpCall, table: Table, invited: list[str], sit: Sitting | None = None) -> Created:
    """Store a new match, with invites to these seats. A browser that repeats a `?key=` gets its first match."""
    key = call.query.get("key")
    if key or sit:
        call.known_player()
    secret = call.player_code or new_token()
    match_id = derived_match_id(secret, key) if key else new_match_id()
    owner_token = derived_token(secret, "owner", match_id) if key else new_token()
    is_new = call.site.database.read(matches.stamp_of, match_id) is None
    codes = _store(call, match_id, owner_token, table, invited, sit) if is_new else {}
    if key:
        # Of two tries at once only one is stored, so both read the invites back.
        rows = seat_rows(call, match_id)
        codes = {seat: code for seat in invited if (code := invites.made_by(call, rows.get(seat)))}
    links = {seat: invites.link_for(call, match_id, seat, code) for seat, code in codes.items()}
    return Created(match_id, codes, owner_token, links)


def _store(
    call: HttpCall, match_id: str, owner_token: str, table: Table, invited: list[str], sit: Sitting | None
) -> dict[str, str]:
    has_people = any(seat in invited or table.is_person(seat) for seat in table.match.seats)
    change, player = MatchChange(table), call.player
    if sit:
        if sit.seat not in invited:
            raise SetupError(Message("The seat that you chose for yourself is not free."), field="sit.seat")
        agreement.take_seat(table, sit.seat, sit.name, sit.entropy)
        change.writes.append(
            lambda connection: seats.claim(connection, match_id, sit.seat, hashed(new_token()), player)
        )
    codes = {seat: invites.issue(call, change, match_id, seat) for seat in invited if not sit or seat != sit.seat}
    change.writes.append(lambda connection: seats.add_token(connection, hashed(owner_token), Bearer(match_id, None)))
    call.site.quotas.admit_match(call.client, has_people)
    call.site.matches.create(match_id, change, player)
    return codes


@route("GET", "/api/matches/{id}/terms")
def read_terms(call: HttpCall) -> Terms:
    """What joining agrees to."""
    table = call.stored().table
    with speaking(table.game.own_words):
        in_words = [line.render(call.language) for line in terms_in_words(table)]
    state = table.state
    return Terms(
        table.game.name, state.version, table.match.rules.terms(), state.options, view_of(table, None).seats, in_words
    )


def terms_in_words(table: Table) -> list[Message]:
    return [*table.match.rules.describe_terms(), *describe_options(table.state.options), TRUST]


@route("GET", "/api/matches/{id}")
def read_match(call: HttpCall) -> MatchState:
    """For the token's seat, or with no token for a spectator."""
    return state_for(call.caller())


@route("GET", "/api/matches/{id}/events")
def read_events(call: HttpCall) -> list[Data]:
    """Oldest first. `?after=` is the last `seq` already seen."""
    return call.caller().events(conform(call.query.get("after", 0), Seq, ("after",)))


@route("GET", "/api/matches/{id}/series")
def read_series(call: HttpCall) -> Series:
    """This match and its rematches, oldest first, with each seat's standing over all of them."""
    return series_of(call.site, call.caller().stored)


def series_of(site: Site, stored: StoredMatch) -> Series:
    found = site.database.read(listings.of_series, stored.origin.series)
    totals = site.database.read(ledger.totals, stored.origin.series)
    return Series(found, {seat: Standing(**totals.get(seat, {})) for seat in stored.table.players})
