"""Players' fighters, and the seats in which they fight (duel-22)."""

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from tachiai.games.gamebook.careers.journal import Journal
from tachiai.store.matches import encoded
from tachiai.store.schema import enlistments, fighters


class StoredFighter(Struct, frozen=True):
    id: str
    player: str
    journal: Journal
    duel: str | None
    """The unfinished match that the fighter is in."""


def add(connection: Connection, fighter_id: str, player: str, journal: Journal, now: float) -> None:
    connection.execute(insert(fighters).values(id=fighter_id, player=player, journal=encoded(journal), added_at=now))


def save(connection: Connection, fighter_id: str, journal: Journal) -> None:
    connection.execute(update(fighters).where(fighters.c.id == fighter_id).values(journal=encoded(journal)))


def remove(connection: Connection, fighter_id: str) -> None:
    connection.execute(delete(fighters).where(fighters.c.id == fighter_id))


def find(connection: Connection, fighter_id: str) -> StoredFighter | None:
    return next(iter(_where(connection, fighters.c.id == fighter_id)), None)


def of_player(connection: Connection, player: str) -> list[StoredFighter]:
    return _where(connection, fighters.c.player == player)


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[StoredFighter]:
    duel = select(enlistments.c.match_id).where(enlistments.c.fighter == fighters.c.id, enlistments.c.open).limit(1)
    query = select(fighters, duel.scalar_subquery().label("duel")).where(condition).order_by(fighters.c.added_at)
    return [
        StoredFighter(row.id, row.player, msgspec.json.decode(row.journal, type=Journal), row.duel)
        for row in connection.execute(query)
    ]


def enlisted(connection: Connection, match_id: str) -> dict[str, str]:
    """Fighters' IDs, by seat."""
    query = select(enlistments).where(enlistments.c.match_id == match_id)
    return {row.seat: row.fighter for row in connection.execute(query)}


def enlist(connection: Connection, match_id: str, seat: str, fighter_id: str) -> None:
    connection.execute(insert(enlistments).values(match_id=match_id, seat=seat, fighter=fighter_id, open=True))


def discharge(connection: Connection, match_id: str, seat: str | None = None) -> None:
    """Takes one seat's fighter out of the match, or else all of them."""
    query = delete(enlistments).where(enlistments.c.match_id == match_id)
    connection.execute(query if seat is None else query.where(enlistments.c.seat == seat))


def set_open(connection: Connection, match_id: str, is_open: bool) -> None:
    connection.execute(update(enlistments).where(enlistments.c.match_id == match_id).values(open=is_open))
