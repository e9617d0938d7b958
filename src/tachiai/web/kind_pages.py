"""The pages that a game gives to one kind of file on the shelf."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tachiai.core.errors import Problem
from tachiai.editor.editor import Editor
from tachiai.server.calls import HttpCall
from tachiai.store.shelves import Item
from tachiai.web.editor.form import EditorForm


@dataclass(frozen=True)
class EditorPage:
    editor: Editor
    fields: str
    """A template that extends editor/frame.html, or editor/grids.html for a flat file. It is drawn after each edit."""
    page: str = "editor/page.html"
    """The template around that, with the styles and the script."""
    form: type[EditorForm] = EditorForm
    brings: tuple[str, ...] = ()
    """The kinds of item that can be brought in from the shelf."""


@dataclass(frozen=True)
class KindPages:
    """A game's templates extend the usual ones, to add what can be done with such a file."""

    item: str = "shelf/item.html"
    text_editor: str = "shelf/text_editor.html"
    editor: EditorPage | None = None
    """Without it, the file is edited as text."""
    doubts: Callable[[HttpCall, Item, Any], Sequence[Problem]] = lambda _call, _item, _data: ()
    """Warnings that depend on the owner's other files, from the item's data or its editor's."""
