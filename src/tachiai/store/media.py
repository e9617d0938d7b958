"""Uploaded pictures and music, whose they are, and the matches that have them."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, LargeBinary, Select, delete, func, select, union

from tachiai.store.database import put
from tachiai.store.schema import entries, match_media, matches, media, seats

Kind = Literal["picture", "music"]
ID = re.compile(r"[A-Za-z0-9_-]+")


class MediaFile(Struct, frozen=True):
    """All but a file's content. Music has a name, and a picture has a width and a height."""

    id: str
    kind: Kind
    media_type: str
    size: int
    name: str | None = None
    width: int | None = None
    height: int | None = None


class Usage(Struct, frozen=True):
    files: int
    size: int


_FILES = select(*(media.c[name] for name in MediaFile.__struct_fields__))


def add(connection: Connection, file: MediaFile, content: bytes, player: str | None, now: float) -> None:
    put(connection, media, {"id": file.id}, player=player, content=content, added_at=now, **asdict(file))


def attach(connection: Connection, match_id: str, file_id: str) -> None:
    put(connection, match_media, {"match_id": match_id, "file": file_id})


def pass_on(connection: Connection, among: Select[tuple[str]], match_id: str, setup: str) -> None:
    """Give a match those files of earlier matches that its setup names, so that it outlasts them and their players."""
    held = connection.scalars(select(match_media.c.file).where(match_media.c.match_id.in_(among)))
    for file_id in set(held) & set(ID.findall(setup)):
        attach(connection, match_id, file_id)


def remove(connection: Connection, kind: Kind, player: str, file_id: str) -> bool:
    return bool(connection.execute(delete(media).where(media.c.kind == kind, *_owned(player, file_id))).rowcount)


def find(connection: Connection, kind: Kind, file_id: str) -> MediaFile | None:
    row = connection.execute(_FILES.where(media.c.kind == kind, media.c.id == file_id)).first()
    return MediaFile(*row) if row else None


def part_of(connection: Connection, file_id: str, start: int, length: int) -> bytes | None:
    part = func.substr(media.c.content, start + 1, length, type_=LargeBinary)
    content: bytes | None = connection.scalar(select(part).where(media.c.id == file_id))
    return content


def of_player(connection: Connection, kind: Kind, player: str) -> list[MediaFile]:
    query = _FILES.where(media.c.kind == kind, media.c.player == player).order_by(media.c.added_at.desc())
    return [MediaFile(*row) for row in connection.execute(query)]


def used_by_player(connection: Connection, kind: Kind, player: str) -> Usage:
    return _usage(connection, kind, media.c.player == player)


def used_by_match(connection: Connection, kind: Kind, match_id: str) -> Usage:
    attached = select(match_media.c.file).where(match_media.c.match_id == match_id)
    return _usage(connection, kind, media.c.id.in_(attached))


def used_by_all(connection: Connection, kind: Kind) -> Usage:
    return _usage(connection, kind)


def is_owned_by(connection: Connection, player: str, file_id: str) -> bool:
    return connection.scalar(select(media.c.id).where(*_owned(player, file_id))) is not None


def matches_of(player: str) -> Select[tuple[str]]:
    return select(seats.c.match_id).where(seats.c.player == player)


def just(*match_ids: str) -> Select[tuple[str]]:
    return select(matches.c.id).where(matches.c.id.in_(match_ids))


def is_attached(connection: Connection, file_id: str, among: Select[tuple[str]]) -> bool:
    query = select(match_media).where(match_media.c.file == file_id, match_media.c.match_id.in_(among))
    return connection.execute(query.limit(1)).first() is not None


def brought_to(connection: Connection, file_id: str, among: Select[tuple[str]]) -> str | None:
    """One of these matches whose record names the file, and which the file's owner made or sits at.

    So a book or a scenario brings its owner's pictures to a match, but an ID copied from someone else's shows nothing.
    """
    owner = select(media.c.player).where(media.c.id == file_id).scalar_subquery()
    owners_matches = union(
        select(seats.c.match_id).where(seats.c.player == owner), select(matches.c.id).where(matches.c.creator == owner)
    )
    query = select(entries.c.match_id).where(
        entries.c.match_id.in_(among),
        entries.c.match_id.in_(owners_matches),
        entries.c.body.contains(file_id, autoescape=True),
    )
    match_id: str | None = connection.scalar(query.limit(1))
    return match_id


def _usage(connection: Connection, kind: Kind, *conditions: ColumnElement[bool]) -> Usage:
    query = select(func.count(), func.sum(media.c.size)).where(media.c.kind == kind, *conditions)
    files, size = connection.execute(query).one()
    return Usage(files, int(size or 0))


def _owned(player: str, file_id: str) -> tuple[ColumnElement[bool], ...]:
    return media.c.id == file_id, media.c.player == player
