"""Editing a file as text: a kind that has no form, or a file that its form has no place for."""

from msgspec import Struct
from starlette.responses import Response

from tachiai.files.kinds import kind_named, text_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_refusal
from tachiai.server.shelf.storage import chosen_file, file_named, keep_draft, own_item
from tachiai.server.shelf.verdicts import verdict_for
from tachiai.web.editor.pages import form_page
from tachiai.web.game_pages import pages_for_kind
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)


class TypedText(Struct, frozen=True):
    lines: list[str] = []
    revision: int | None = None
    """Without it, the text is checked but not kept."""


class LineProblem(Struct, frozen=True):
    message: str
    severity: str
    line: int | None


class CheckedText(Struct, frozen=True):
    revision: int
    marks: list[LineProblem]
    content: object
    """None if there are errors."""


@route("GET", "/shelf/{id}/edit")
def editor_page(call: HttpCall) -> Response:
    item = own_item(call)
    file = chosen_file(call, item)
    if response := form_page(call, item, file):
        return response
    text = text_of(kind_named(item.kind), file.content)
    return page(call, pages_for_kind(item.kind).text_editor, item=item, text=text)


@route("PUT", "/shelf/{id}/edit", refuse=json_refusal)
def edited(call: HttpCall, body: TypedText) -> CheckedText:
    item = own_item(call)
    file = file_named(item.latest.filename, "\n".join(body.lines).encode())
    if body.revision is None:
        verdict = verdict_for(call, file, item.kind)
    else:
        item, verdict = keep_draft(call, file, body.revision)
    marks = [LineProblem(each.message.render(call.language), each.severity, each.line) for each in verdict.problems]
    return CheckedText(item.revision, marks, verdict.understood and verdict.understood.data)
