"""A mecha file's editor. The page sends its data with each edit, and gets back the data and the page drawn anew."""

from pathlib import PurePosixPath
from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.responses import Response

from tachiai.core.errors import SetupError
from tachiai.editor.normal_form import NO_PLACE
from tachiai.server.calls import Call
from tachiai.server.router import Routes
from tachiai.server.routes.shelf import list_shelf
from tachiai.server.shelf.storage import file_named, keep_draft, numbered_file, own_item
from tachiai.server.shelf.verdicts import Verdict, verdict_for
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File, Item
from tachiai.web.editor.edits import Edit, Edited, Shelved, edited
from tachiai.web.editor.form import Sheet, drawn
from tachiai.web.editor.kinds import BENCHES, MAP, PILOT, RULES, SCENARIO, UNIT, opened
from tachiai.web.editor.margins import BLANK, Margin
from tachiai.web.render import page

route = Routes()


class Edits(Struct, frozen=True):
    data: dict[str, Any]
    revision: int
    edits: Annotated[tuple[Edit, ...], Meta(max_length=100)] = ()
    margin: Margin = BLANK


class Redrawn(Struct, frozen=True):
    data: dict[str, Any]
    margin: Margin
    revision: int
    html: str


def bench_page(call: Call, item: Item, file: File) -> Response | None:
    """None if the file is to be edited in another way."""
    found = in_worker(call, opened, file, item.kind, "text" in call.query) if item.kind in BENCHES else None
    if found is None:
        return None
    result = in_worker(call, edited, item.kind, found.data, (), {}, found.margin)
    verdict = verdict_for(call, File("draft.toml", result.content), item.kind)
    bench = _drawn(call, item, result, verdict)
    return page(call, "editor/page.html", item=item, data=result.data, margin=result.margin, bench=bench)


@route("PUT", "/shelf/{id}/bench")
def edit(call: Call, body: Edits) -> Redrawn:
    """An edit that is refused changes nothing, and a retry changes nothing more."""
    item = own_item(call)
    if item.kind not in BENCHES:
        raise SetupError(NO_PLACE)
    brought = {each.text: shelved(call, each.text) for each in body.edits if each.does == "bring"}
    result = in_worker(call, edited, item.kind, body.data, body.edits, brought, body.margin)
    file = file_named(f"{PurePosixPath(item.latest.filename).stem}.toml", result.content)
    item, verdict = keep_draft(call, file, body.revision)
    return Redrawn(result.data, result.margin, item.revision, _drawn(call, item, result, verdict))


def shelved(call: Call, item_id: str) -> Shelved:
    """As its editor shows it: the draft, or else the newest version."""
    item = own_item(call, item_id)
    return Shelved(item.kind, numbered_file(call, item, None))


def _drawn(call: Call, item: Item, result: Edited, verdict: Verdict) -> str:
    shelf = list_shelf(call) if item.kind == SCENARIO else []
    fittings = [each for each in shelf if each.kind in (UNIT, PILOT, MAP, RULES)]
    sheet = Sheet(item, result.data, verdict, call.language, result.pasted, fittings, result.margin)
    return in_worker(call, drawn, sheet, call.site.settings.root)
