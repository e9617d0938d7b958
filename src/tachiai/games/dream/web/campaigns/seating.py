"""Putting members in their seats with no invite. A seat belongs to a player, and so opens on any of their devices."""

from sqlalchemy import Connection

from tachiai.core.events import MASTER
from tachiai.games.dream.web.campaigns.company import Company, Place
from tachiai.games.dream.web.campaigns.members import Member
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import hashed, new_token
from tachiai.server.matches import MatchChange
from tachiai.store import seats
from tachiai.table import agreement, tabs
from tachiai.table.errors import NotNowError
from tachiai.table.state import Occupant
from tachiai.text import Message


def claim(connection: Connection, match_id: str, seat: str, player: str) -> None:
    """The token is thrown away, since each of the player's pages gets one of its own."""
    seats.claim(connection, match_id, seat, hashed(new_token()), player)


def give_seat(change: MatchChange, match_id: str, seat: str, player: str) -> None:
    change.writes.append(lambda connection: claim(connection, match_id, seat, player))


def seat_members(change: MatchChange, match_id: str, company: Company) -> dict[str, Member]:
    """Seat the GM, the members and the bots at the next room's table. Returns whose each seat is."""
    table, last = change.table, company.table
    agreement.take_seat(table, MASTER, last.state.occupants.get(MASTER, Occupant()).name)
    give_seat(change, match_id, MASTER, company.campaign.player)
    places = dict(zip(table.players, company.places, strict=False))
    for seat, place in places.items():
        if place.member.player:
            agreement.reserve_seat(table, seat, place.member.name)
            give_seat(change, match_id, seat, place.member.player)
        elif bot := agreement.bots_at(last).get(place.seat or ""):
            agreement.seat_bot(table, seat, bot)
    tabs.carry_over(last, table, {place.seat: seat for seat, place in places.items() if place.seat})
    return {seat: place.member for seat, place in places.items()}


def sit_down(call: HttpCall, company: Company, place: Place, entropy: str | None) -> None:
    """The calling member takes their seat in the latest room, from a bot or from nobody.

    With their randomness for the dice (table-12) they are there at once. Without it, the seat is kept until they come.
    """
    match_id, seat, player = company.latest.match_id, place.seat, call.known_player()

    def take(change: MatchChange) -> None:
        change.table.require_not_closed()
        if seat is None or change.table.is_person(seat):
            raise NotNowError(Message("Your seat is not free in this room. Ask the GM."))
        if entropy:
            agreement.take_seat(change.table, seat, place.member.name, entropy)
        else:
            agreement.reserve_seat(change.table, seat, place.member.name)
        give_seat(change, match_id, seat, player)

    if place.holder != player:
        call.site.matches.change(match_id, take)
