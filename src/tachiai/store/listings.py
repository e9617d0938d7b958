"""Lists of matches, made without opening any."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select, union, update

from tachiai.store.schema import matches, seats
from tachiai.table.state import TableState

LONGEST_LIST = 200


class Listing(Struct):
    id: str
    game: str
    title: dict[str, str]
    phase: str
    moved_at: float
    seats: list[str] = []
    """Those of the player whose list it is."""
    awaited: list[str] = []
    """Those of them that the match waits for."""
    your_turn: bool = False


class Progress(Struct, frozen=True, gc=False):
    waiting: Sequence[str]
    """The seats that anyone may know to be asked."""
    winners: Sequence[str] | None
    """None until there is a result."""


class Roster(Struct, frozen=True):
    """A match's seats, with who sits in them and how they stand."""

    names: dict[str, dict[str, str]]
    """Of each seat that gives orders, by language."""
    table: TableState
    progress: Progress


def of_player(connection: Connection, player: str, skip: int = 0, limit: int = LONGEST_LIST) -> list[Listing]:
    """The matches that a player made or sits at: those that wait for them, other open ones, and then the latest."""
    held = select(seats.c.match_id).where(seats.c.player == player)
    # With OR in place of the union, PostgreSQL would go through every match of the site.
    own = matches.c.id.in_(union(held, select(matches.c.id).where(matches.c.creator == player)))
    waiting, is_over = matches.c.id.in_(held.where(seats.c.awaited)), matches.c.phase.in_(("finished", "closed"))
    found = _listings(connection, own, waiting.desc(), is_over, skip=skip, limit=limit)
    by_id = {listing.id: listing for listing in found}
    query = select(seats.c.match_id, seats.c.seat, seats.c.awaited).order_by(seats.c.seat)
    for row in connection.execute(query.where(seats.c.player == player, seats.c.match_id.in_(by_id))):
        listing = by_id[row.match_id]
        listing.seats.append(row.seat)
        if row.awaited:
            listing.awaited.append(row.seat)
            listing.your_turn = True
    return found


def rosters(connection: Connection, ids: Sequence[str]) -> dict[str, Roster]:
    """Those that the matches' rows have."""
    query = select(matches.c.id, matches.c.seat_names, matches.c.table_state, matches.c.progress)
    decode = msgspec.json.decode
    return {
        match_id: Roster(decode(names), decode(table, type=TableState), decode(progress, type=Progress))
        for match_id, names, table, progress in connection.execute(query.where(matches.c.id.in_(ids)))
        if names is not None
    }


def add_roster(connection: Connection, match_id: str, seat_names: str, progress: str) -> None:
    """Fill in a row that has none. Any change since the match was read has already done so."""
    lacking = matches.c.id == match_id, matches.c.seat_names.is_(None)
    connection.execute(update(matches).where(*lacking).values(seat_names=seat_names, progress=progress))


def referred(connection: Connection) -> list[Listing]:
    return _listings(connection, matches.c.referred)


def of_series(connection: Connection, series: str) -> list[Listing]:
    return _listings(connection, matches.c.series == series, matches.c.created_at.desc())[::-1]


def _listings(
    connection: Connection,
    condition: ColumnElement[bool],
    *order: ColumnElement[bool] | ColumnElement[float],
    skip: int = 0,
    limit: int = LONGEST_LIST,
) -> list[Listing]:
    columns = matches.c.id, matches.c.game, matches.c.title, matches.c.phase, matches.c.moved_at
    query = select(*columns).where(condition).order_by(*order, matches.c.moved_at.desc(), matches.c.id)
    return [
        Listing(row.id, row.game, msgspec.json.decode(row.title), row.phase, row.moved_at)
        for row in connection.execute(query.offset(skip).limit(limit))
    ]
