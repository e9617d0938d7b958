"""The shelf, one item on it, and an item that someone has shared."""

from pathlib import PurePosixPath

from starlette.responses import Response

from tachiai.core.errors import FileError
from tachiai.files.kinds import file_kinds, kind_named
from tachiai.server.calls import HttpCall
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes, json_refusal
from tachiai.server.routes.music import list_tracks
from tachiai.server.routes.pictures import list_pictures
from tachiai.server.routes.shelf import Secret, download, link_for, list_shelf, shared
from tachiai.server.shelf.storage import chosen_file, own_item
from tachiai.server.shelf.verdicts import verdict_for
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File
from tachiai.web.game_pages import pages_for_kind
from tachiai.web.render import fragment, page, refusal_page

route = Routes(refusal_page)


@route("GET", "/shelf")
def shelf_page(call: HttpCall) -> Response:
    titles = {kind.format: kind.title for kind in file_kinds()}
    pictures, tracks = list_pictures(call), list_tracks(call)
    return page(call, "shelf/shelf.html", items=list_shelf(call), titles=titles, pictures=pictures, tracks=tracks)


@route("GET", "/shelf/{id}")
def item_page(call: HttpCall) -> Response:
    item = own_item(call)
    kind, verdict = kind_named(item.kind), verdict_for(call, chosen_file(call, item), item.kind)
    shown = pages_for_kind(item.kind)
    return page(
        call,
        shown.item,
        item=item,
        kind=kind,
        understood=verdict.understood,
        problems=verdict.problems,
        doubts=shown.doubts(call, item, verdict.understood.data) if verdict.understood else (),
        link=item.share_secret and link_for(call, item.share_secret),
    )


@route("GET", "/shelf/{id}/as.{suffix}")
def in_another_form(call: HttpCall) -> Response:
    item, suffix = own_item(call), call.path["suffix"]
    file = chosen_file(call, item)
    verdict = verdict_for(call, file, item.kind)
    if verdict.understood is None:
        raise FileError(verdict.problems)
    if suffix not in verdict.understood.forms:
        raise nothing_here()
    content = in_worker(call, verdict.understood.forms[suffix], call.language)
    return download(File(f"{PurePosixPath(file.filename).stem}.{suffix}", content))


@route("GET", "/shared")
def shared_page(call: HttpCall) -> Response:
    return page(call, "shelf/shared.html")


@route("POST", "/shared", refuse=json_refusal)
def shared_offer(call: HttpCall, body: Secret) -> Response:
    item, file = shared(call, body.secret)
    understood = verdict_for(call, file, item.kind).understood
    name = (understood and understood.name) or file.filename
    return fragment(call, "shelf/offer.html", name=name, kind=kind_named(item.kind), understood=understood)
