"""The way from a file to data that can be edited, through its edits, and back to a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tachiai.core.errors import ContentError, SetupError
from tachiai.editor.cell_document import CellDocument
from tachiai.editor.edits import ACTIONS, LONGEST_LIST, Edit, Overwritten, ShelvedFile, WorkingCopy, require
from tachiai.editor.extras import NO_EXTRAS, Extras, comments_in
from tachiai.editor.file_writer import as_text
from tachiai.editor.normal_form import tidied
from tachiai.editor.place import Data, Place
from tachiai.editor.schema import Schema
from tachiai.editor.unread import left_over, split_off_unread
from tachiai.files.kinds import DocumentKind, kind_named
from tachiai.files.validation import Path
from tachiai.text import Message


class OpenedFile(NamedTuple):
    data: Data
    extras: Extras


class EditedFile(NamedTuple):
    data: Data
    extras: Extras
    content: bytes
    """The draft, as TOML."""
    pasted: list[Path]
    overwritten: list[Overwritten]


@dataclass(frozen=True)
class Editor:
    """The editor of one kind of file. A game makes a subclass for any edits of its own."""

    schema: Schema
    most_places: ClassVar[int] = 20_000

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
        return tidied(self.schema, self.unfolded(tidied(self.schema, data)[0]))[0]

    def content(self, data: Data) -> bytes:
        return as_text(self.schema, self.folded(data), "toml")

    def open(self, content: bytes, filename: str, prefers_text: bool = False) -> OpenedFile | None:
        """None for text that is better edited as text: a form has no place for bad syntax or an unknown key."""
        kind = kind_named(self.schema.format)
        assert isinstance(kind, DocumentKind)
        try:
            document = kind.read(content, filename)
            written, unread = split_off_unread(document.data)
        except ContentError:
            return None
        data, strays = tidied(self.schema, self.with_own_keys(written))
        if isinstance(document, CellDocument):
            errors = [each for each in document.located([*document.warnings, *strays]) if each.severity == "error"]
            unread, others = left_over(document.rows, document.is_used, errors)
            return OpenedFile(self.editable(data), Extras(unread, tuple(others)))
        if strays or prefers_text:
            return None
        return OpenedFile(self.editable(data), Extras(unread, comments_in(content, filename)))

    def edit(
        self,
        given: object,
        edits: Sequence[Edit],
        extras: Extras = NO_EXTRAS,
        brought: Mapping[str, ShelvedFile] | None = None,
    ) -> EditedFile:
        draft = WorkingCopy(self.editable(given), extras.paths, extras.unread, extras.translated, brought or {})
        for edit in edits:
            if (path := draft.paths.current(edit.path)) is not None:
                self.apply(draft, self.place_at(draft, path), edit)
            elif edit.does != "remove":
                raise SetupError(Message("That has been removed, so the change was not made."))
        data = self.editable(draft.data)
        if sum(1 for _ in self.schema.top(data).walk()) > self.most_places:
            raise SetupError(Message("The editor holds up to {limit} values.", limit=self.most_places))
        extras = Extras(draft.unread, extras.comments, draft.paths, draft.translated)
        return EditedFile(data, extras, extras.around(self.content(data)), draft.pasted, draft.overwritten)

    def place_at(self, draft: WorkingCopy, path: Path) -> Place:
        place = self.schema.top(draft.data).at(path)
        require(place.path == path and not any(isinstance(key, int) and key >= LONGEST_LIST for key in path))
        return place

    def apply(self, draft: WorkingCopy, place: Place, edit: Edit) -> None:
        require(edit.does in ACTIONS)
        ACTIONS[edit.does](draft, place, edit.text)
