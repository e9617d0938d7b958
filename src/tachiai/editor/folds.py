"""Groups of rare columns. They stand after the usual ones, and the editor shows each only once it is wanted."""

from typing import TYPE_CHECKING, NamedTuple

from tachiai.files.validation import Path
from tachiai.text import Message

if TYPE_CHECKING:
    from tachiai.editor.place import Place


class Fold(NamedTuple):
    name: str
    """No other fold of the file has it."""
    title: Message
    paths: tuple[Path, ...]
    """From a row's record to each value, or group of values, that it holds, in the order of their columns."""

    def holds(self, column: Path) -> bool:
        return any(column[: len(path)] == path for path in self.paths)

    def rank(self, column: Path) -> int:
        return next(rank for rank, path in enumerate(self.paths) if column[: len(path)] == path)

    def is_used_in(self, table: "Place") -> bool:
        return any(_says_anything(row.at(path).value) for row in table.children for path in self.paths)


def _says_anything(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_says_anything, value.values()))
    return value is not False and value not in (None, "", [])
