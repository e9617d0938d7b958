"""Campaigns and their evenings. The characters and the library are not stored here: they are in the latest room."""

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, union, update

from tachiai.store.matches import encoded
from tachiai.store.schema import campaigns, evenings, matches, members, seats
from tachiai.text import Name


class Campaign(Struct, frozen=True):
    id: str
    player: str
    """Its GM."""
    name: str


class Evening(Struct, frozen=True):
    match_id: str
    campaign: str
    number: int
    scenario: Name | None
    phase: str
    created_at: float

    @property
    def is_over(self) -> bool:
        return self.phase in ("finished", "closed")


def add(connection: Connection, campaign: Campaign) -> None:
    connection.execute(insert(campaigns).values(id=campaign.id, player=campaign.player, name=campaign.name))


def rename(connection: Connection, campaign_id: str, name: str) -> None:
    connection.execute(update(campaigns).where(campaigns.c.id == campaign_id).values(name=name))


def remove(connection: Connection, campaign_id: str) -> None:
    """Its rooms stay."""
    connection.execute(delete(campaigns).where(campaigns.c.id == campaign_id))


def find(connection: Connection, campaign_id: str) -> Campaign | None:
    row = connection.execute(select(campaigns).where(campaigns.c.id == campaign_id)).first()
    return Campaign(*row) if row else None


def count_run_by(connection: Connection, player: str) -> int:
    return connection.execute(select(func.count()).where(campaigns.c.player == player)).scalar_one()


def of_player(connection: Connection, player: str) -> list[tuple[Campaign, Evening]]:
    """Those that a player runs or is a member of, each with its latest evening. The newest evening comes first."""
    own = union(
        select(campaigns.c.id).where(campaigns.c.player == player),
        select(members.c.campaign).where(members.c.player == player, ~members.c.has_left),
    )
    found = {row.id: Campaign(*row) for row in connection.execute(select(campaigns).where(campaigns.c.id.in_(own)))}
    others = evenings.alias()
    last = select(func.max(others.c.number)).where(others.c.campaign == evenings.c.campaign).scalar_subquery()
    latest = _evenings(connection, evenings.c.campaign.in_(found) & (evenings.c.number == last))
    return [(found[each.campaign], each) for each in sorted(latest, key=lambda each: -each.created_at)]


def add_evening(connection: Connection, match_id: str, campaign_id: str, number: int, scenario: Name | None) -> None:
    row = {"match_id": match_id, "campaign": campaign_id, "number": number, "scenario": encoded(scenario)}
    connection.execute(insert(evenings).values(row))


def evenings_of(connection: Connection, campaign_id: str) -> list[Evening]:
    """In order. A campaign always has one."""
    return _evenings(connection, evenings.c.campaign == campaign_id)


def evening_in(connection: Connection, match_id: str) -> Evening | None:
    return next(iter(_evenings(connection, evenings.c.match_id == match_id)), None)


def seats_held(connection: Connection, campaign_id: str, player: str) -> dict[str, str]:
    """By room, a seat that the player holds in it. The GM's comes before any other."""
    query = select(seats.c.match_id, seats.c.seat).join(evenings, evenings.c.match_id == seats.c.match_id)
    query = query.where(evenings.c.campaign == campaign_id, seats.c.player == player).order_by(seats.c.seat.desc())
    return {row.match_id: row.seat for row in connection.execute(query)}


def _evenings(connection: Connection, condition: ColumnElement[bool]) -> list[Evening]:
    query = select(evenings, matches.c.phase, matches.c.created_at).join(matches).where(condition)
    return [
        Evening(row.match_id, row.campaign, row.number, msgspec.json.decode(row.scenario), row.phase, row.created_at)
        for row in connection.execute(query.order_by(evenings.c.number))
    ]
