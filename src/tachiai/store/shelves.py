"""Each player's shelf: items, and the files that are their versions and drafts."""

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from tachiai.store.database import put
from tachiai.store.matches import encoded
from tachiai.store.schema import shelf_files, shelf_items
from tachiai.text import Name

DRAFT = 0
"""The number under which an item's one draft is kept. Versions count from 1."""


class Version(Struct, frozen=True):
    number: int
    filename: str
    saved_at: float


class Item(Struct, frozen=True):
    id: str
    kind: str
    name: Name
    revision: int
    """It rises with every change, so that one tab cannot overwrite another's draft unseen."""
    share_secret: str | None
    changed_at: float
    draft: Version | None
    versions: list[Version]
    """Newest first."""

    @property
    def latest(self) -> Version:
        """The file to edit: the draft, or else the newest version."""
        return self.draft or self.versions[0]


class File(Struct, frozen=True):
    filename: str
    content: bytes


def of_player(connection: Connection, player: str) -> list[Item]:
    return _items(connection, shelf_items.c.player == player)


def find(connection: Connection, player: str, item_id: str) -> Item | None:
    return next(iter(_items(connection, shelf_items.c.player == player, shelf_items.c.id == item_id)), None)


def shared_as(connection: Connection, secret: str) -> Item | None:
    return next(iter(_items(connection, shelf_items.c.share_secret == secret)), None)


def _items(connection: Connection, *conditions: ColumnElement[bool]) -> list[Item]:
    query = select(shelf_items, shelf_files.c.version, shelf_files.c.filename, shelf_files.c.saved_at)
    query = query.join(shelf_files).where(*conditions)
    found: dict[str, Item] = {}
    for row in connection.execute(query.order_by(shelf_items.c.changed_at.desc(), shelf_files.c.version.desc())):
        name, version = msgspec.json.decode(row.name), Version(row.version, row.filename, row.saved_at)
        blank = Item(row.id, row.kind, name, row.revision, row.share_secret, row.changed_at, None, [])
        item = found.setdefault(row.id, blank)
        if version.number == DRAFT:
            found[row.id] = msgspec.structs.replace(item, draft=version)
        else:
            item.versions.append(version)
    return list(found.values())


def add(connection: Connection, player: str, item_id: str, kind: str, name: Name, now: float) -> None:
    """Add an item, which is listed once it has a file."""
    values = {"id": item_id, "player": player, "kind": kind, "name": encoded(name), "revision": 0, "changed_at": now}
    connection.execute(insert(shelf_items).values(values))


def rename(connection: Connection, item_id: str, name: Name) -> None:
    put(connection, shelf_items, {"id": item_id}, name=encoded(name))


def share(connection: Connection, item_id: str, secret: str | None) -> None:
    put(connection, shelf_items, {"id": item_id}, share_secret=secret)


def remove(connection: Connection, item_id: str) -> None:
    connection.execute(delete(shelf_items).where(shelf_items.c.id == item_id))


def file_of(connection: Connection, item_id: str, number: int) -> File | None:
    query = select(shelf_files.c.filename, shelf_files.c.content).where(*_file(item_id, number))
    row = connection.execute(query).one_or_none()
    return File(*row) if row else None


def put_file(connection: Connection, item_id: str, number: int, file: File, now: float) -> None:
    values = {"filename": file.filename, "content": file.content, "size": len(file.content), "saved_at": now}
    put(connection, shelf_files, {"item": item_id, "version": number}, **values)
    _note_change(connection, item_id, now)


def remove_file(connection: Connection, item_id: str, number: int, now: float) -> None:
    connection.execute(delete(shelf_files).where(*_file(item_id, number)))
    _note_change(connection, item_id, now)


def total_size(connection: Connection, player: str | None = None) -> int:
    """The bytes on one player's shelf, or on all."""
    query = select(func.sum(shelf_files.c.size))
    if player:
        query = query.join_from(shelf_files, shelf_items).where(shelf_items.c.player == player)
    return int(connection.scalar(query) or 0)


def _note_change(connection: Connection, item_id: str, now: float) -> None:
    changes = {"revision": shelf_items.c.revision + 1, "changed_at": now}
    connection.execute(update(shelf_items).where(shelf_items.c.id == item_id).values(changes))


def _file(item_id: str, number: int) -> tuple[ColumnElement[bool], ...]:
    return shelf_files.c.item == item_id, shelf_files.c.version == number
