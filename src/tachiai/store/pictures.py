"""Pictures, whose they are, and the matches in which they are shown."""

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Select, delete, func, select, union

from tachiai.store.database import put
from tachiai.store.schema import entries, match_pictures, matches, pictures, seats


class Picture(Struct, frozen=True):
    id: str
    width: int
    height: int


def add(connection: Connection, picture: Picture, content: bytes, player: str | None, now: float) -> None:
    size = {"width": picture.width, "height": picture.height, "size": len(content)}
    put(connection, pictures, {"id": picture.id}, player=player, content=content, added_at=now, **size)


def attach(connection: Connection, match_id: str, picture_id: str) -> None:
    put(connection, match_pictures, {"match_id": match_id, "picture": picture_id})


def remove(connection: Connection, player: str, picture_id: str) -> bool:
    return bool(connection.execute(delete(pictures).where(*_owned(player, picture_id))).rowcount)


def content_of(connection: Connection, picture_id: str) -> bytes | None:
    content: bytes | None = connection.scalar(select(pictures.c.content).where(pictures.c.id == picture_id))
    return content


def of_player(connection: Connection, player: str) -> list[Picture]:
    query = select(pictures.c.id, pictures.c.width, pictures.c.height).where(pictures.c.player == player)
    return [Picture(*row) for row in connection.execute(query.order_by(pictures.c.added_at.desc()))]


def count_in_match(connection: Connection, match_id: str) -> int:
    return connection.execute(select(func.count()).where(match_pictures.c.match_id == match_id)).scalar_one()


def total_size(connection: Connection) -> int:
    return int(connection.scalar(select(func.sum(pictures.c.size))) or 0)


def is_owned_by(connection: Connection, player: str, picture_id: str) -> bool:
    return connection.scalar(select(pictures.c.id).where(*_owned(player, picture_id))) is not None


def matches_of(player: str) -> Select[tuple[str]]:
    return select(seats.c.match_id).where(seats.c.player == player)


def just(match_id: str) -> Select[tuple[str]]:
    return select(matches.c.id).where(matches.c.id == match_id)


def is_attached(connection: Connection, picture_id: str, among: Select[tuple[str]]) -> bool:
    query = select(match_pictures).where(match_pictures.c.picture == picture_id, match_pictures.c.match_id.in_(among))
    return connection.execute(query.limit(1)).first() is not None


def brought_to(connection: Connection, picture_id: str, among: Select[tuple[str]]) -> str | None:
    """One of these matches whose record names the picture, and which the picture's owner made or sits at.

    So a file brings its owner's pictures to a match, but an ID copied from someone else's file shows nothing.
    """
    owner = select(pictures.c.player).where(pictures.c.id == picture_id).scalar_subquery()
    owners_matches = union(
        select(seats.c.match_id).where(seats.c.player == owner), select(matches.c.id).where(matches.c.creator == owner)
    )
    query = select(entries.c.match_id).where(
        entries.c.match_id.in_(among),
        entries.c.match_id.in_(owners_matches),
        entries.c.body.contains(picture_id, autoescape=True),
    )
    match_id: str | None = connection.scalar(query.limit(1))
    return match_id


def _owned(player: str, picture_id: str) -> tuple[ColumnElement[bool], ...]:
    return pictures.c.id == picture_id, pictures.c.player == player
