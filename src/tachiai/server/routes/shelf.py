"""The shelf's routes. The cookie says whose shelf it is."""

from typing import Any
from urllib.parse import quote

from msgspec import Struct
from starlette.responses import Response

from tachiai.core.errors import FileError
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import new_token
from tachiai.server.errors import HttpError
from tachiai.server.router import Routes, Upload
from tachiai.server.shelf import storage
from tachiai.server.shelf.verdicts import verdict_for
from tachiai.store import shelves
from tachiai.store.shelves import File, Item
from tachiai.text import Message
from tachiai.text.spelling import whole_number

route = Routes()


class Link(Struct, frozen=True):
    link: str


class Chosen(Struct, frozen=True):
    version: int | None = None


class Secret(Struct, frozen=True):
    secret: str


@route("GET", "/api/shelf")
def list_shelf(call: HttpCall) -> list[Item]:
    """The most recently changed come first."""
    return call.site.database.read(shelves.of_player, call.player) if call.player else []


@route("POST", "/api/shelf", status=201)
def add_to_shelf(call: HttpCall, body: Upload) -> Item:
    """The body is any file that `tachiai check` knows, named by `?filename=`. One with errors is kept as a draft.

    A retry with the same `?key=` adds nothing.
    """
    return storage.add_item(call, _uploaded(call, body))


@route("GET", "/api/shelf/{id}/file", reply=bytes)
def read_shelf_file(call: HttpCall) -> Response:
    """As it was uploaded: `?version=`, where 0 is the draft, or else the draft or the newest version."""
    return download(storage.chosen_file(call, storage.own_item(call)))


@route("GET", "/api/shelf/{id}/content", reply=dict[str, Any])
def read_shelf_content(call: HttpCall) -> object:
    """Likewise by `?version=`, as the data that a setup holds. A draft with errors is refused with them."""
    item = storage.own_item(call)
    verdict = verdict_for(call, storage.chosen_file(call, item), item.kind)
    if verdict.understood is None:
        raise FileError(verdict.problems)
    return verdict.understood.data


@route("PUT", "/api/shelf/{id}/draft")
def save_shelf_draft(call: HttpCall, body: Upload) -> Item:
    """A file, named by `?filename=`, that may have errors. With `?revision=`, 409 if the item has changed since."""
    return storage.keep_draft(call, _uploaded(call, body), storage.number_asked(call, "revision"))[0]


@route("POST", "/api/shelf/{id}/file")
def upload_shelf_version(call: HttpCall, body: Upload) -> Item:
    """A sound file, named by `?filename=`, becomes the newest version."""
    return storage.keep_version(call, _uploaded(call, body))


@route("POST", "/api/shelf/{id}/versions")
def save_shelf_version(call: HttpCall, body: Chosen) -> Item:
    """The draft, or an earlier `version`, becomes the newest."""
    return storage.keep_version(call, storage.numbered_file(call, storage.own_item(call), body.version))


@route("DELETE", "/api/shelf/{id}/versions/{version}")
def delete_shelf_version(call: HttpCall) -> Item:
    """Version 0 is the draft."""
    return storage.drop_file(call, whole_number(call.path["version"]))


@route("DELETE", "/api/shelf/{id}")
def delete_shelf_item(call: HttpCall) -> None:
    """With all its versions. Matches keep their own copies."""
    item = storage.own_item(call)
    call.site.database.write(shelves.remove, item.id)


@route("PUT", "/api/shelf/{id}/share")
def share_shelf_item(call: HttpCall) -> Link:
    """Whoever has the link can copy the newest version, but never the draft."""
    with call.site.database.writing() as connection:
        item = storage.own_item(call)
        if not item.versions:
            raise HttpError(409, "not_now", Message("A draft cannot be shared. Save a version first."))
        secret = item.share_secret or new_token()
        shelves.share(connection, item.id, secret)
    return Link(link_for(call, secret))


@route("DELETE", "/api/shelf/{id}/share")
def unshare_shelf_item(call: HttpCall) -> None:
    """The link stops working, and sharing again makes another."""
    with call.site.database.writing() as connection:
        shelves.share(connection, storage.own_item(call).id, None)


@route("POST", "/api/shared", status=201)
def copy_shared_item(call: HttpCall, body: Secret) -> Item:
    """Put a copy on one's own shelf. The secret is the part of a link after #. A retry takes the same `?key=`."""
    return storage.add_item(call, shared(call, body.secret)[1])


def shared(call: HttpCall, secret: str) -> tuple[Item, File]:
    with call.site.database.reading() as connection:
        item = shelves.shared_as(connection, secret)
        if item and item.versions and (file := shelves.file_of(connection, item.id, item.versions[0].number)):
            return item, file
    raise HttpError(404, "not_found", Message("This link is no longer shared, or only part of it was copied."))


def link_for(call: HttpCall, secret: str) -> str:
    """A shared item's link. A browser never sends the part after #, so the secret is in no log."""
    return f"{call.public_url}/shared?openExternalBrowser=1#{secret}"


def download(file: File) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"}
    return Response(file.content, headers=headers, media_type="application/octet-stream")


def _uploaded(call: HttpCall, body: bytes) -> File:
    return storage.file_named(call.query.get("filename", ""), body)
