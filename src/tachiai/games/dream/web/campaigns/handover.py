"""A member's place changing hands: by the GM's link, to whoever stands in, or to nobody."""

import secrets
from urllib.parse import urlencode

from msgspec.structs import replace
from sqlalchemy import Connection

from tachiai.games.dream.web.campaigns import members
from tachiai.games.dream.web.campaigns.company import Company, Place
from tachiai.games.dream.web.campaigns.members import Member
from tachiai.games.dream.web.campaigns.seating import claim
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, hashed
from tachiai.server.invites import LINK_QUERY
from tachiai.server.matches import MatchChange
from tachiai.store import seats
from tachiai.table import master
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.text import Message


def _secret(call: HttpCall, nonce: str) -> str:
    return derived_token(str(call.player_code), "member", nonce)


def make_link(call: HttpCall, member: Member) -> None:
    """Any earlier link stops working. The member keeps the place until this one is used."""
    nonce = secrets.token_hex(8)
    linked = replace(member, link_hash=hashed(_secret(call, nonce)), link_nonce=nonce)
    call.site.database.write(_change, member, linked)


def link_to(call: HttpCall, member: Member) -> str | None:
    """The unused link, if it was made with this browser's recovery code. Only its hash is stored."""
    secret = _secret(call, member.link_nonce or "")
    if hashed(secret) != member.link_hash:
        return None
    path = f"/campaigns/{member.campaign}/members/{member.id}/join"
    return f"{call.public_url}{path}?{LINK_QUERY}=1#{urlencode({'invite': secret})}"


def hand_over(call: HttpCall, company: Company, member: Member, player: str, name: str) -> None:
    """The place goes to this player, with the seats and so the logs that its last holder had by it."""
    if player == company.campaign.player:
        raise NotAllowedError(Message("The master cannot also play a side."), rule="table-9")
    handed = replace(member, player=player, name=name or member.name, link_hash=None, link_nonce=None)
    with call.site.database.writing() as connection:
        _change(connection, member, handed)
        rooms = members.seats_of(connection, member)
        for match_id, seat in rooms.items():
            row = seats.of_match(connection, match_id).get(seat)
            if row and member.player and row.player == member.player != player:
                claim(connection, match_id, seat, player)
    for match_id in rooms:
        call.site.hub.wake(match_id)


def remove(call: HttpCall, company: Company, place: Place) -> None:
    """The member loses their seat in a room that is still in play. Those of past evenings stay theirs."""

    def leave(change: MatchChange) -> None:
        table, left = change.table, replace(place.member, has_left=True, link_hash=None, link_nonce=None)
        if place.seat and not place.has_stand_in and table.match.result is None and not table.state.closed:
            master.vacate(table, place.seat)
            # With no seat here, they can be invited again like anybody else.
            left = replace(left, player=None)
        change.writes.append(lambda connection: _change(connection, place.member, left))

    call.site.matches.change(company.latest.match_id, leave)


def _change(connection: Connection, member: Member, changed: Member) -> None:
    if member not in members.of_campaign(connection, member.campaign):
        raise NotNowError(Message("That member's place has just changed. Reload the page."), code="stale")
    members.save(connection, changed)
