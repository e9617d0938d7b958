"""Putting files on the caller's shelf, and taking them down. Files are checked before the database is locked."""

import re
from pathlib import PurePosixPath

from sqlalchemy import Connection

from tachiai.core.errors import ContentError, FileError, Problem
from tachiai.files import MAX_BYTES, conform
from tachiai.files.limits import TOO_LARGE
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, new_token
from tachiai.server.errors import HttpError, no_room
from tachiai.server.shelf.verdicts import FileVerdict, kind_name_of, verdict_for
from tachiai.server.upload_check import in_worker
from tachiai.store import shelves
from tachiai.store.shelves import DRAFT, File, Item
from tachiai.text import Message, Name

MOST_ITEMS = 200
MOST_VERSIONS = 100
MOST_BYTES = 20_000_000
MOST_BYTES_ON_THE_SITE = 2_000_000_000
LONGEST_FILENAME = 100
STALE = Message("This was changed in another tab or device. Reload to see it.")
NOT_IN_A_FILENAME = re.compile(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff"*/:<>?\\|]')


def file_named(filename: str, content: bytes) -> File:
    if len(content) > MAX_BYTES:
        raise ContentError([Problem(TOO_LARGE)])
    return File(NOT_IN_A_FILENAME.sub("_", filename)[-LONGEST_FILENAME:].strip() or "file.txt", content)


def own_item(call: HttpCall, item_id: str | None = None) -> Item:
    """An item on the caller's shelf: by default, the one in the address."""
    with call.site.database.reading() as connection:
        return _own(call, connection, call.path["id"] if item_id is None else item_id)


def _own(call: HttpCall, connection: Connection, item_id: str) -> Item:
    item = shelves.find(connection, call.player, item_id) if call.player else None
    if item is None:
        raise HttpError(404, "not_found", Message("There is no such item on your shelf."))
    return item


def number_asked(call: HttpCall, name: str) -> int | None:
    number: int | None = conform(call.query.get(name), int | None, (name,))
    return number


def chosen_file(call: HttpCall, item: Item) -> File:
    return numbered_file(call, item, number_asked(call, "version"))


def numbered_file(call: HttpCall, item: Item, number: int | None) -> File:
    """One of an item's versions. With no number, its draft or else its newest version."""
    file = call.site.database.read(shelves.file_of, item.id, item.latest.number if number is None else number)
    if file is None:
        raise HttpError(404, "not_found", Message("There is no such version."))
    return file


def add_item(call: HttpCall, file: File, name: Name = "") -> Item:
    """Add a file as version 1, or as a draft if it has errors. A retry with the same `?key=` adds nothing."""
    player, kind = call.known_player(), in_worker(call, kind_name_of, file)
    understood = verdict_for(call, file, kind).understood
    name = (understood and understood.name) or name or PurePosixPath(file.filename).stem
    item_id = derived_token(str(call.player_code), "shelf", call.query.get("key") or new_token())[:20]
    with call.site.database.writing() as connection:
        if known := shelves.find(connection, player, item_id):
            return known
        if len(shelves.of_player(connection, player)) >= MOST_ITEMS:
            raise no_room(Message("A shelf holds {limit} items. Delete some first.", limit=MOST_ITEMS))
        shelves.add(connection, player, item_id, kind, name, call.site.time.glance().wall)
        return _put(call, connection, item_id, 1 if understood else DRAFT, file)


def keep_draft(call: HttpCall, file: File, revision: int | None) -> tuple[Item, FileVerdict]:
    """Save the file as the item's draft, unless the item has changed since the `revision` that the writer saw."""
    verdict = verdict_for(call, file, own_item(call).kind)
    with call.site.database.writing() as connection:
        item = _own(call, connection, call.path["id"])
        if shelves.file_of(connection, item.id, DRAFT) == file:
            return item, verdict
        if revision not in (None, item.revision):
            raise HttpError(409, "stale", STALE)
        if verdict.understood and verdict.understood.name:
            shelves.rename(connection, item.id, verdict.understood.name)
        return _put(call, connection, item.id, DRAFT, file), verdict


def keep_version(call: HttpCall, file: File) -> Item:
    """Save a file with no errors as the newest version. The draft is dropped if it is this very file."""
    verdict = verdict_for(call, file, own_item(call).kind)
    if verdict.understood is None:
        raise FileError(verdict.problems)
    with call.site.database.writing() as connection:
        item = _own(call, connection, call.path["id"])
        newest = item.versions[0].number if item.versions else None
        if newest is None or shelves.file_of(connection, item.id, newest) != file:
            if len(item.versions) >= MOST_VERSIONS:
                raise no_room(Message("An item has up to {limit} versions. Delete some first.", limit=MOST_VERSIONS))
            _put(call, connection, item.id, (newest or 0) + 1, file)
        if shelves.file_of(connection, item.id, DRAFT) == file:
            shelves.remove_file(connection, item.id, DRAFT, call.site.time.glance().wall)
    return _named_after_its_latest(call)


def keep_checked_draft(call: HttpCall, item: Item, file: File, name: Name) -> Item:
    """Save a file that the server itself has made as the item's draft, unless the item has changed."""
    with call.site.database.writing() as connection:
        _require_unchanged(call, connection, item)
        shelves.rename(connection, item.id, name)
        return _put(call, connection, item.id, DRAFT, file)


def _require_unchanged(call: HttpCall, connection: Connection, item: Item) -> None:
    if _own(call, connection, item.id) != item:
        raise HttpError(409, "stale", STALE)


def turn_into(call: HttpCall, item: Item, kind: str, file: File) -> Item:
    """Replace an item, unless it has changed, with a file of another kind: version 1, or a draft if it has errors."""
    understood = verdict_for(call, file, kind).understood
    with call.site.database.writing() as connection:
        _require_unchanged(call, connection, item)
        shelves.remove(connection, item.id)
        shelves.add(connection, call.known_player(), item.id, kind, item.name, call.site.time.glance().wall)
        return _put(call, connection, item.id, 1 if understood else DRAFT, file)


def drop_file(call: HttpCall, number: int | None) -> Item:
    with call.site.database.writing() as connection:
        item = _own(call, connection, call.path["id"])
        kept = {each.number for each in [item.latest, *item.versions]}
        if kept == {number}:
            raise HttpError(409, "last_file", Message("This is all there is of the item. Delete the item instead."))
        if number is not None and number in kept:
            shelves.remove_file(connection, item.id, number, call.site.time.glance().wall)
    return _named_after_its_latest(call)


def _named_after_its_latest(call: HttpCall) -> Item:
    """Rename the item after its latest file, so that it never goes by the name of one that it would not play."""
    item = own_item(call)
    understood = verdict_for(call, numbered_file(call, item, None), item.kind).understood
    with call.site.database.writing() as connection:
        is_unchanged = _own(call, connection, item.id) == item
        if is_unchanged and understood and understood.name:
            shelves.rename(connection, item.id, understood.name)
        return _own(call, connection, item.id)


def _put(call: HttpCall, connection: Connection, item_id: str, number: int, file: File) -> Item:
    """Store one of an item's files, within the limits. A refusal undoes the transaction."""
    shelves.put_file(connection, item_id, number, file, call.site.time.glance().wall)
    if shelves.total_size(connection, call.player) > MOST_BYTES:
        raise no_room(Message("A shelf holds {limit} MB. Delete something first.", limit=MOST_BYTES // 1_000_000))
    if shelves.total_size(connection) > MOST_BYTES_ON_THE_SITE:
        raise no_room(Message("This site has no room for more files."))
    return _own(call, connection, item_id)
