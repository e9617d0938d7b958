"""How the labels in a spreadsheet are compared, and the labels that every kind of file shares."""

import re

from tachiai.files.spreadsheets.cells import Row
from tachiai.text import LANGUAGES, Message, render
from tachiai.text.spelling import fold

HEADING = re.compile(r"\[.+\]|【.+】")
NOT_PART_OF_A_LABEL = re.compile(r"[\s_.:()\[\]【】'‘’-]")
FORMAT_LABEL = Message("column::format")
REMARK_LABELS = (
    *("note", "notes", "remark", "remarks", "memo", "comment"),
    *("備考", "備考欄", "メモ", "注", "注記", "注釈", "補足", "コメント"),
)


def plain(label: str) -> str:
    """The form in which labels are compared."""
    return NOT_PART_OF_A_LABEL.sub("", fold(label))


def spellings(name: Message | str) -> set[str]:
    """A label in each language, in the form in which labels are compared."""
    return {plain(render(name, language)) for language in LANGUAGES}


def states_format(row: Row) -> bool:
    return len(row) > 1 and plain(row[0].text) in spellings(FORMAT_LABEL)
