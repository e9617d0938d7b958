"""The editor: the workshop's for a mecha file, grids for a kind that has a layout, and plain text for any other."""

from pathlib import PurePosixPath

from msgspec import Struct
from starlette.responses import Response

from tachiai.files.kinds import DocumentKind, text_of
from tachiai.files.spreadsheets.csv_file import write_csv
from tachiai.games.gamebook.content.books.model import FIRST_EXTENDED_MOVE
from tachiai.games.gamebook.file_kinds import KINDS as BOOK_KINDS
from tachiai.server.calls import Call
from tachiai.server.router import Routes, json_refusal
from tachiai.server.shelf.storage import chosen_file, file_named, keep_draft, own_item
from tachiai.server.shelf.verdicts import kind_named, verdict_for
from tachiai.server.upload_check import in_worker
from tachiai.web.editor.pages import bench_page
from tachiai.web.render import page, refusal_page
from tachiai.web.shelf.grids import grids_of

route = Routes(refusal_page)


class Edit(Struct, frozen=True):
    rows: list[list[str]] | None = None
    lines: list[str] = []
    revision: int | None = None
    """Without it, the edit is checked but not kept."""


class Mark(Struct, frozen=True):
    message: str
    severity: str
    cell: str | None
    line: int | None


class Checked(Struct, frozen=True):
    revision: int
    marks: list[Mark]
    content: object
    """None if there are errors."""


@route("GET", "/shelf/{id}/edit")
def editor_page(call: Call) -> Response:
    item = own_item(call)
    kind, file = kind_named(item.kind), chosen_file(call, item)
    if response := bench_page(call, item, file):
        return response
    layout = kind.layout if isinstance(kind, DocumentKind) else None
    grids = in_worker(call, grids_of, file, item.kind, layout, call.language) if layout else None
    return page(
        call,
        "shelf/editor.html",
        item=item,
        grids=grids,
        titles=[section.title for section in layout or ()],
        text=None if grids else text_of(kind, file.content),
        is_book=kind in BOOK_KINDS,
        first_extended=FIRST_EXTENDED_MOVE,
    )


@route("PUT", "/shelf/{id}/edit", refuse=json_refusal)
def edited(call: Call, body: Edit) -> Checked:
    item = own_item(call)
    if body.rows is None:
        file = file_named(item.latest.filename, "\n".join(body.lines).encode())
    else:
        file = file_named(f"{PurePosixPath(item.latest.filename).stem}.csv", write_csv(body.rows))
    if body.revision is None:
        verdict = verdict_for(call, file, item.kind)
    else:
        item, verdict = keep_draft(call, file, body.revision)
    marks = [Mark(each.message.render(call.language), each.severity, each.cell, each.line) for each in verdict.problems]
    return Checked(item.revision, marks, verdict.understood and verdict.understood.data)
