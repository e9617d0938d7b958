"""Coming to a seat: by invite, or by following a match to its rematch."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tachiai.core.events import MASTER
from tachiai.core.protocol import AnyRules
from tachiai.core.seeds import Seeds
from tachiai.server import invites
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, hashed, new_match_id, new_token
from tachiai.server.errors import HttpError
from tachiai.server.game_hooks import hooks_of
from tachiai.server.matches import MatchChange
from tachiai.server.router import Routes
from tachiai.server.routes.play import Key
from tachiai.store import matches, seats
from tachiai.store.seats import SeatRow
from tachiai.table import agreement, calls, master, objection_period, remedies
from tachiai.table.commands import Propose, Reason
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.table import Table
from tachiai.text import Message

route = Routes()
PlayerName = Annotated[str, Meta(max_length=40)]


class Proposal(Struct, frozen=True):
    setup: dict[str, Any] = {}
    table: dict[str, Any] = {}


class Join(Struct, frozen=True):
    invite: str
    key: Key = None
    entropy: Annotated[str, Meta(max_length=1000)] | None = None
    name: PlayerName = ""
    version: int | None = None
    """Of the terms that the player was shown."""
    propose: Proposal | None = None


class Seated(Struct, frozen=True):
    seat: str
    token: str


class Decline(Struct, frozen=True):
    invite: str
    reason: Reason = ""


class NewInvite(Struct, frozen=True):
    seat: str


class Invited(Struct, frozen=True):
    seat: str
    invite: str
    link: str


class Follow(Struct, frozen=True):
    entropy: Annotated[str, Meta(max_length=1000)] | None = None


class Rematch(Struct, frozen=True):
    id: str
    seat: str
    token: str | None
    """None if the seat was already taken with another token."""


def seat_rows(call: HttpCall, match_id: str) -> dict[str, SeatRow]:
    return call.site.database.read(seats.of_match, match_id)


def own_seats(call: HttpCall) -> list[str]:
    """The seats of this match that the browser's player holds."""
    return [row.seat for row in seat_rows(call, call.match_id).values() if call.player and row.player == call.player]


def invited_to(call: HttpCall, invite: str) -> SeatRow:
    for row in seat_rows(call, call.match_id).values():
        if row.invite_hash == hashed(invite):
            return row
    raise HttpError(403, "bad_invite", Message("This invite is not valid. Ask for a new link."), "invite")


def require_unused(table: Table, row: SeatRow) -> None:
    if row.claim_hash or not invites.is_open(table, row.seat):
        message = Message("This seat has been taken. If that was you in another browser, use your recovery code.")
        raise HttpError(409, "invite_used", message, "invite")


@route("POST", "/api/matches/{id}/join")
def join(call: HttpCall, body: Join) -> Seated:
    """Take a seat, which agrees to the terms, or to those that `propose` asks for instead.

    An invite works once, but a retry with the same `key` works again.
    """
    token = derived_token(body.invite, "seat", body.key) if body.key else new_token()

    def take(change: MatchChange) -> Seated:
        table, row = change.table, invited_to(call, body.invite)
        if row.claim_hash == hashed(token) and table.is_person(row.seat):
            return Seated(row.seat, token)
        require_unused(table, row)
        held = {*own_seats(call), row.seat}
        if MASTER in held and len(held) > 1:
            raise NotAllowedError(Message("The master cannot also play a side."), rule="table-9")
        agreement.take_seat(table, row.seat, body.name, body.entropy, body.version)
        if body.propose:
            agreement.propose(table, row.seat, Propose(body.propose.setup, body.propose.table))
        _claim(call, change, call.match_id, row.seat, token)
        return Seated(row.seat, token)

    return call.site.matches.change(call.match_id, take)


def _claim(call: HttpCall, change: MatchChange, match_id: str, seat: str, token: str) -> None:
    player = call.player
    change.writes.append(lambda connection: seats.claim(connection, match_id, seat, hashed(token), player))


@route("POST", "/api/matches/{id}/decline")
def decline(call: HttpCall, body: Decline) -> None:
    """Say no to the terms. The invite stays good, in case they change."""

    def refuse(change: MatchChange) -> None:
        row = invited_to(call, body.invite)
        require_unused(change.table, row)
        agreement.decline(change.table, row.seat, body.reason.strip())

    call.site.matches.change(call.match_id, refuse)


def may_invite(table: Table, seat: str, actor: str | None, is_owner: bool) -> bool:
    """The master may invite to any other seat, a player to one entrusted to them, the owner to one never taken."""
    if actor == MASTER:
        return seat != MASTER
    if remedies.is_lost(table, seat):
        return actor == table.state.inviters[seat]
    return is_owner and invites.is_open(table, seat) and not _is_being_handed_over(table, seat)


def _is_being_handed_over(table: Table, seat: str) -> bool:
    """Whether a master has emptied the seat. With no master, an earlier holder sat on the match's former server."""
    takings = (event for event in table.match.history.events_newest_first(None) if event["kind"] == "seat_taken")
    return table.is_person(MASTER) and any(event.get("seat") == seat for event in takings)


def is_creator(call: HttpCall) -> bool:
    return call.player is not None and call.site.database.read(matches.creator_of, call.match_id) == call.player


@route("POST", "/api/matches/{id}/invites")
def reissue_invite(call: HttpCall, body: NewInvite) -> Invited:
    """A new invite to a seat, in place of the last.

    The owner's token does it for an unused invite, and a player's for an absent person's seat, after their `reissue`.
    The master's does it for any seat, and takes that seat from its holder at once.
    """
    if call.token is None:
        call.actor()
    caller = call.caller()
    is_owner = caller.is_owner or is_creator(call)

    def reissue(change: MatchChange) -> Invited:
        table = change.table
        table.require_place(body.seat)
        if caller.actor:
            calls.answer(table, caller.actor)
        if not may_invite(table, body.seat, caller.actor, is_owner):
            raise NotAllowedError(Message("You cannot invite anyone to that seat."), field="seat", rule="table-9")
        if caller.actor == MASTER:
            master.vacate(table, body.seat)
        invite = invites.issue(call, change, call.match_id, body.seat)
        return Invited(body.seat, invite, invites.link_for(call, call.match_id, body.seat, invite))

    return call.change(reissue)


def _rules_for_rematch(old: Table) -> AnyRules:
    rules = old.match.rules
    changes = old.game.changes_for_rematch(rules, old.match.state)
    return rules if changes is None else old.game.prepare(changes, rules)


@route("POST", "/api/matches/{id}/rematch")
def rematch(call: HttpCall, body: Follow) -> Rematch:
    """Take the same seat in the next match of the series. The first to ask makes it, on the same terms."""
    stored, seat = call.actor()
    stored.table.require_place(seat)
    site, old = call.site, stored.table
    if old.state.rematch is None:
        site.quotas.admit_match(call.client, has_people=True)
    new_id = call.change(lambda change: objection_period.go_to_rematch(change.table, seat, new_match_id()))
    fresh = agreement.set_table(old.game, _rules_for_rematch(old), old.state.options, Seeds.random(), site.time.now())
    for place, bot in agreement.bots_at(old).items():
        if place in fresh.match.seats:
            agreement.seat_bot(fresh, place, bot)
    site.matches.create(new_id, MatchChange(fresh), None, stored.origin.series)
    token = derived_token(str(call.token), "rematch", new_id)

    def follow(change: MatchChange) -> Rematch:
        table, row = change.table, seat_rows(call, new_id).get(seat)
        if row or seat in table.state.occupants:
            return Rematch(new_id, seat, token if row and row.claim_hash == hashed(token) else None)
        if seat not in table.places:
            raise NotNowError(Message("The rematch has no such seat."))
        occupant = old.state.occupants.get(seat)
        agreement.take_seat(table, seat, occupant.name if occupant else "", body.entropy)
        is_changed = table.state.version > 1
        if not table.state.started:
            hooks_of(table.game.name).on_join_rematch(call, table, new_id, seat)
        if is_changed and not table.state.started:
            agreement.ask_again(table, seat, old.state.options)
        _claim(call, change, new_id, seat, token)
        return Rematch(new_id, seat, token)

    return site.matches.change(new_id, follow)
