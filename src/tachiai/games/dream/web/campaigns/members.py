"""A campaign's members, and the seat that each has in each evening. Seats are numbered anew when someone leaves."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from tachiai.store.database import put
from tachiai.store.schema import member_seats, members


class Member(Struct, frozen=True):
    """A place in a campaign, with its character."""

    id: str
    campaign: str
    player: str | None = None
    """None while it is a bot's, or nobody has come to it."""
    name: str = ""
    has_left: bool = False
    link_hash: str | None = None
    """Of the unused link that gives the place to whoever opens it."""
    link_nonce: str | None = None
    """With the GM's recovery code, this gives the link again."""


def save(connection: Connection, member: Member) -> None:
    values = asdict(member)
    put(connection, members, {"id": values.pop("id")}, **values)


def of_campaign(connection: Connection, campaign_id: str) -> list[Member]:
    """Less those who have left."""
    query = select(members).where(members.c.campaign == campaign_id, ~members.c.has_left).order_by(members.c.id)
    return [Member(*row) for row in connection.execute(query)]


def seat(connection: Connection, member: Member, match_id: str, seat: str) -> None:
    put(connection, member_seats, {"match_id": match_id, "seat": seat}, member=member.id)


def in_room(connection: Connection, match_id: str) -> dict[str, Member]:
    """By seat, with those who have left."""
    query = select(member_seats.c.seat, members).join(members).where(member_seats.c.match_id == match_id)
    return {seat: Member(*values) for seat, *values in connection.execute(query)}


def seats_of(connection: Connection, member: Member) -> dict[str, str]:
    """By room."""
    rows = connection.execute(select(member_seats).where(member_seats.c.member == member.id))
    return {row.match_id: row.seat for row in rows}
