"""A block of cells with no labels, pasted at its top left corner."""

from tachiai.core.errors import ContentError, Problem
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import LONGEST_LIST, type_in
from tachiai.editor.place import Place
from tachiai.files.spreadsheets.cells import Row
from tachiai.files.validation import Path
from tachiai.text import Message

TOO_BIG = Message("This does not fit into the table from the cell where it was pasted.")


def paste_block(draft: EditorDraft, corner: Place, rows: list[Row]) -> list[Path]:
    lines = _lines_from(corner)
    for index, row in enumerate(rows):
        if index >= len(lines) or int(corner.key) + row[-1].column > LONGEST_LIST:
            raise ContentError([Problem(TOO_BIG, line=row[0].row)])
        for cell in row:
            type_in(draft, lines[index].child(int(corner.key) + cell.column - 1), cell.text)
    return [line.path for line in lines[: len(rows)]]


def _lines_from(corner: Place) -> list[Place]:
    """The corner's row, and those that stand under it in the same table."""
    line = corner.parent
    assert line
    assert line.parent
    lines = [each for each in line.parent.children if each.kind == "row" and each.entry.kind == line.entry.kind]
    below = lines[[each.key for each in lines].index(line.key) :] if line.key in line.parent.keys else [line]
    return [each for each in below if line.parent.model != "Weapon" or each.key in (line.key, "power")]
