"""The editor's routes. The page sends its draft with each edit, and gets it back with its fields drawn anew."""

from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from tachiai.core.errors import SetupError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.editor import ShelvedFile
from tachiai.editor.edits import Edit
from tachiai.editor.normal_form import NO_PLACE
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.server.routes.shelf import list_shelf
from tachiai.server.shelf.storage import file_named, keep_draft, numbered_file, own_item
from tachiai.server.shelf.verdicts import FileVerdict, verdict_for
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File, Item
from tachiai.web.editor.form import EditorForm
from tachiai.web.game_pages import pages_for_kind
from tachiai.web.kind_pages import EditorPage
from tachiai.web.render import environment, page

route = Routes()


class Edits(Struct, frozen=True):
    draft: EditorDraft
    revision: int
    edits: Annotated[tuple[Edit, ...], Meta(max_length=100)] = ()
    drawn: tuple[str, ...] = ()
    opened: tuple[str, ...] = ()
    keeps: bool = True
    """False only draws the draft, as when a tab is opened."""


class Redrawn(Struct, frozen=True):
    draft: EditorDraft
    revision: int
    html: str


def form_page(call: HttpCall, item: Item, file: File) -> Response | None:
    """None if the file is to be edited as text."""
    if (shown := pages_for_kind(item.kind).editor) is None:
        return None
    if (found := in_worker(call, shown.editor.open, file.content, file.filename, "text" in call.query)) is None:
        return None
    draft, content = in_worker(call, shown.editor.edit, found, ())
    verdict = verdict_for(call, File("draft.toml", content), item.kind)
    fields = _drawn(call, shown, item, draft, verdict, opened=(call.query.get("tab", ""),))
    return page(call, shown.page, item=item, draft=draft, fields=fields)


@route("PUT", "/shelf/{id}/bench")
def edit(call: HttpCall, body: Edits) -> Redrawn:
    """An edit that is refused changes nothing, and a retry changes nothing more."""
    item = own_item(call)
    if (shown := pages_for_kind(item.kind).editor) is None:
        raise SetupError(NO_PLACE)
    brought = {each.text: shelved(call, each.text) for each in body.edits if each.does == "bring"}
    draft, content = in_worker(call, shown.editor.edit, body.draft, body.edits, brought)
    file = file_named(f"{PurePosixPath(item.latest.filename).stem}.toml", content)
    if body.keeps:
        item, verdict = keep_draft(call, file, body.revision)
        revision = item.revision
    else:
        # With the item's own revision, the page's next edit could overwrite another tab's.
        verdict, revision = verdict_for(call, file, item.kind), body.revision
    return Redrawn(draft, revision, _drawn(call, shown, item, draft, verdict, body.drawn, body.opened))


def shelved(call: HttpCall, item_id: str) -> ShelvedFile:
    """As its editor shows it: the draft, or else the newest version."""
    item = own_item(call, item_id)
    file = numbered_file(call, item, None)
    return ShelvedFile(item.kind, file.filename, file.content)


def _drawn(
    call: HttpCall,
    shown: EditorPage,
    item: Item,
    draft: EditorDraft,
    verdict: FileVerdict,
    rows: tuple[str, ...] = (),
    opened: tuple[str, ...] = (),
) -> str:
    shelf = [each for each in list_shelf(call) if each.kind in shown.brings] if shown.brings else []
    doubts = pages_for_kind(item.kind).doubts(call, item, draft.data)
    verdict = FileVerdict(verdict.understood, [*verdict.problems, *doubts])
    form = shown.form(shown.editor.schema, item, draft, verdict, call.language, shelf, set(rows), set(opened))
    return in_worker(call, drawn, form, shown.fields, call.site.settings.root)


def drawn(form: EditorForm, template: str, root: str) -> str:
    names = {"top": form.top, "anchor": form.anchor, "instruction": form.instruction}
    fields = environment(form.language, root).get_template(template)
    return fields.render(names, form=form, item=form.item, understood=None if form.faults else form.verdict.understood)
