"""Who becomes a member: the first person to take a seat. Whoever takes it later only stands in for that evening."""

from msgspec.structs import replace
from sqlalchemy import Connection

from tachiai.games.dream.web.campaigns import members, store
from tachiai.games.dream.web.campaigns.members import Member
from tachiai.server.credentials import new_match_id
from tachiai.store import seats
from tachiai.table.table import Table


def follow_seats(
    connection: Connection, match_id: str, before: Table | None, table: Table, seats_changed: bool
) -> None:
    """Runs as any change to any room is stored, so it reads nothing unless the seats have changed."""
    has_news = seats_changed or before is None or before.players != table.players
    if has_news and (evening := store.evening_in(connection, match_id)):
        enrol(connection, evening.campaign, match_id, table)


def enrol(connection: Connection, campaign_id: str, match_id: str, table: Table) -> None:
    """Give each of a room's seats a place in the campaign, and a place that is nobody's to whoever sits in it."""
    known, rows = members.in_room(connection, match_id), seats.of_match(connection, match_id)
    for seat in table.players:
        holder = rows[seat].player if seat in rows and table.is_person(seat) else None
        member = known.get(seat)
        if member is None or (member.has_left and holder not in (None, member.player) and not table.state.closed):
            member = Member(new_match_id(), campaign_id)
            members.save(connection, member)
            members.seat(connection, member, match_id, seat)
        if holder and member.player is None and not member.has_left:
            name = table.state.occupants[seat].name
            members.save(connection, replace(member, player=holder, name=name, link_hash=None, link_nonce=None))
