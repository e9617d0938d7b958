"""The way from a file to data that can be edited, through its edits, and back to a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from tachiai.core.errors import ContentError, SetupError
from tachiai.core.events import Data
from tachiai.editor.cell_reader import CellReader
from tachiai.editor.draft import EditorDraft, comments_in
from tachiai.editor.edits import ACTIONS, LONGEST_LIST, Edit, require
from tachiai.editor.file_writer import as_file
from tachiai.editor.normal_form import tidied
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.editor.unread import left_over, split_off_unread
from tachiai.files.kinds import DocumentKind, kind_named
from tachiai.files.validation import Path
from tachiai.text import Message


class ShelvedFile(NamedTuple):
    kind: str
    filename: str
    content: bytes


Shelf = Mapping[str, ShelvedFile]
"""By ID, the items that "bring" edits name."""


@dataclass(frozen=True)
class Editor:
    """The editor of one kind of file. A game makes a subclass for any edits of its own."""

    schema: Schema
    most_places: ClassVar[int] = 20_000
    longest_list: ClassVar[int] = LONGEST_LIST

    def with_own_keys(self, data: object) -> object:
        """A file's data with the model's keys, where the file may spell them otherwise."""
        return data

    def unfolded(self, data: Data) -> Data:
        """What is edited, from what the file says."""
        return data

    def folded(self, data: Data) -> Data:
        """What the file says, from what is edited."""
        return data

    def editable(self, data: object) -> Data:
        """A tidy copy, which may be changed."""
        tidy = tidied(self.schema, data)[0]
        return tidy if (whole := self.unfolded(tidy)) is tidy else tidied(self.schema, whole)[0]

    def content(self, data: Data) -> bytes:
        return as_file(self.schema, self.folded(data), "toml", "en")

    def open(self, content: bytes, filename: str, prefers_text: bool = False) -> EditorDraft | None:
        """None for text that is better edited as text: a form has no place for bad syntax or an unknown key."""
        kind = kind_named(self.schema.format)
        assert isinstance(kind, DocumentKind)
        try:
            document = kind.read(content, filename)
            written, unread = split_off_unread(document.data)
        except ContentError:
            return None
        data, strays = tidied(self.schema, self.with_own_keys(written))
        if isinstance(document, CellReader):
            errors = [each for each in document.located([*document.warnings, *strays]) if each.severity == "error"]
            unread, others = left_over(document, errors)
            return EditorDraft(self.editable(data), unread, tuple(others))
        if strays or prefers_text or any(each.severity == "error" for each in document.warnings):
            return None
        return EditorDraft(self.editable(data), unread, comments_in(content, filename))

    def edit(self, given: EditorDraft, edits: Sequence[Edit], shelf: Shelf | None = None) -> tuple[EditorDraft, bytes]:
        """The draft after the edits, and its file."""
        draft = replace(given, data=self.editable(given.data), pasted=[], overwritten=[])
        for edit in edits:
            if (path := draft.paths.current(edit.path)) is not None:
                self.apply(draft, self.place_at(draft, path), edit, shelf or {})
            elif edit.does != "remove":
                raise SetupError(Message("That has been removed, so the change was not made."))
        draft.data = self.editable(draft.data)
        if self.size_of(self.schema.top(draft.data)) > self.most_places:
            raise SetupError(Message("The editor holds up to {limit} values.", limit=self.most_places))
        return draft, draft.preamble().encode() + self.content(draft.data)

    def size_of(self, top: Place) -> int:
        """How many places the page may have to draw."""
        return sum(1 for _ in top.walk())

    def place_at(self, draft: EditorDraft, path: Path) -> Place:
        place = self.schema.top(draft.data).at(path)
        require(place.path == path and not any(isinstance(key, int) and key >= self.longest_list for key in path))
        return place

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        require(edit.does in ACTIONS)
        ACTIONS[edit.does](draft, place, edit.text)
