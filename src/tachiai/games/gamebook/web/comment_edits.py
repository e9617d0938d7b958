"""The editor's edit that gives a page the rules of a comment."""

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.editor.edits import Edit
from tachiai.games.gamebook.content.comments.reader import read_comment
from tachiai.games.gamebook.web.comment_box import sheet_of_draft
from tachiai.text import Message

KEPT = ("title", "score", "range", "picture")
AS_A_NOTE = "note"


def page_with_comment(book: Data, page: Data | None, edit: Edit) -> Data:
    if page is None:
        raise SetupError(Message("That has been removed, so the change was not made."))
    reading = read_comment(edit.text, sheet_of_draft(book))
    if reading.unread and AS_A_NOTE not in edit.targets:
        raise SetupError(reading.refusal)
    note = {"note": reading.note} if reading.note else {}
    return {key: page[key] for key in KEPT if key in page} | reading.keys | note
