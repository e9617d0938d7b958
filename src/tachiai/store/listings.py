"""Lists of matches, made without opening any."""

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, or_, select

from tachiai.store.schema import matches, seats

LONGEST_LIST = 200


class Listing(Struct):
    id: str
    game: str
    title: dict[str, str]
    phase: str
    moved_at: float
    seats: list[str] = []
    """Those of the player whose list it is."""
    your_turn: bool = False


def of_player(connection: Connection, player: str) -> list[Listing]:
    """The matches that a player made or sits at: those that wait for them first, and then the latest."""
    held = select(seats.c.match_id).where(seats.c.player == player)
    waiting = matches.c.id.in_(held.where(seats.c.awaited))
    found = _listings(connection, or_(matches.c.id.in_(held), matches.c.creator == player), waiting.desc())
    by_id = {listing.id: listing for listing in found}
    for row in connection.execute(select(seats).where(seats.c.player == player, seats.c.match_id.in_(by_id))):
        by_id[row.match_id].seats.append(row.seat)
        by_id[row.match_id].your_turn |= bool(row.awaited)
    return found


def referred(connection: Connection) -> list[Listing]:
    return _listings(connection, matches.c.referred)


def of_series(connection: Connection, series: str) -> list[Listing]:
    return _listings(connection, matches.c.series == series, matches.c.created_at.desc())[::-1]


def _listings(
    connection: Connection, condition: ColumnElement[bool], *order: ColumnElement[bool] | ColumnElement[float]
) -> list[Listing]:
    columns = matches.c.id, matches.c.game, matches.c.title, matches.c.phase, matches.c.moved_at
    query = select(*columns).where(condition).order_by(*order, matches.c.moved_at.desc()).limit(LONGEST_LIST)
    return [
        Listing(row.id, row.game, msgspec.json.decode(row.title), row.phase, row.moved_at)
        for row in connection.execute(query)
    ]
