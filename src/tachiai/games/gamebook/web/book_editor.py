"""The pages of books and styles on the shelf. A book is edited as grids."""

from tachiai.editor.draft import EditorDraft
from tachiai.editor.editor import Shelf
from tachiai.editor.edits import Edit, require
from tachiai.editor.grid_editor import GridEditor
from tachiai.editor.place import Place
from tachiai.editor.updates import put
from tachiai.games.gamebook.content.books.labels import Relabelled
from tachiai.games.gamebook.content.books.model import FORMAT, range_of_move
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.games.gamebook.content.fighters.style import STYLE_FORMAT
from tachiai.games.gamebook.entry.model import ENTRY_FORMAT
from tachiai.games.gamebook.web.comment_edits import page_with_comment
from tachiai.games.gamebook.web.entry.shelved_books import mistyped_cells
from tachiai.web.editor.grid_form import GridForm
from tachiai.web.kind_pages import EditorPage, KindPages


class BookEditor(GridEditor):
    def with_own_keys(self, data: object) -> object:
        return Relabelled(data).data

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        if edit.does != "comment":
            return super().apply(draft, place, edit, shelf)
        require(place.path[:-1] == ("pages",))
        return put(draft.data, place, page_with_comment(self.folded(draft.data), place.value, edit))


class BookForm(GridForm):
    def is_idle(self, cell: Place) -> bool:
        """A close move never meets an extended one."""
        moves = [int(key) for key in map(str, cell.path[1:]) if key.isdecimal() and len(key) < 10]
        return len(set(map(range_of_move, moves))) > 1

    def is_picture(self, cell: Place) -> bool:
        return cell.owner is cell and cell.key == "picture"


BOOK_EDITOR = EditorPage(
    BookEditor(BOOK_SCHEMA), "gamebook/shelf/grids.html", "gamebook/shelf/grid_page.html", BookForm
)
KIND_PAGES = {
    FORMAT: KindPages("gamebook/shelf/item.html", "gamebook/shelf/text_editor.html", BOOK_EDITOR, mistyped_cells),
    ENTRY_FORMAT: KindPages("gamebook/entry/item.html"),
    STYLE_FORMAT: KindPages("gamebook/shelf/item.html", "gamebook/shelf/text_editor.html"),
}
