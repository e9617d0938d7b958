"""While a page is open, an entry keeps its path though it is renamed or those before it are removed.

So an edit that was made before the page was redrawn still reaches the entry that it was made for.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.editor.place import Key
from tachiai.files.validation import Path

ShortPath = Annotated[Path, Meta(max_length=12)]
MOST_CHANGES = 2000


class Renaming(Struct, frozen=True):
    """Two keys change places at one depth of a table, so the old key is free for another entry."""

    table: str
    depth: int
    old: str
    new: str

    def swap(self, path: Path, depth: int, key: Key) -> Key:
        applies = (path[0], depth) == (self.table, self.depth)
        return {self.old: self.new, self.new: self.old}.get(str(key), key) if applies else key


class StablePaths(Struct, frozen=True):
    removed: Annotated[tuple[ShortPath, ...], Meta(max_length=MOST_CHANGES)] = ()
    """The stable path of each entry that has been taken out of a list."""
    renamed: Annotated[tuple[Renaming, ...], Meta(max_length=MOST_CHANGES)] = ()
    named: Annotated[dict[str, ShortPath], Meta(max_length=MOST_CHANGES)] = {}
    """Rows that the page added to a section's list, by the names that it gave them for want of their numbers."""

    def _gaps(self, stable: Path) -> list[int]:
        return sorted(key for path in self.removed if path[:-1] == stable for key in path[-1:] if isinstance(key, int))

    def stable(self, path: Path) -> Path:
        """What the page calls a place."""
        stable = self._as_first_numbered(path)
        return next(((row[0], name, *stable[2:]) for name, row in self.named.items() if row == stable[:2]), stable)

    def numbered(self, stable: Path) -> Path:
        """With a row's number in the place of its name."""
        return (*self.named[str(stable[1])], *stable[2:]) if stable[1:] and stable[1] in self.named else stable

    def _as_first_numbered(self, path: Path) -> Path:
        stable: Path = ()
        for depth, key in enumerate(path):
            if isinstance(key, int):
                for gap in self._gaps(stable):
                    key += gap <= key
            else:
                for renaming in reversed(self.renamed):
                    key = renaming.swap(path, depth, key)
            stable = (*stable, key)
        return stable

    def current(self, stable: Path) -> Path | None:
        """Where that is in the data now. None if it has been removed."""
        stable = self.numbered(stable)
        path: list[Key] = []
        for depth, key in enumerate(stable):
            if stable[: depth + 1] in self.removed:
                return None
            if isinstance(key, int):
                key -= sum(gap < key for gap in self._gaps(stable[:depth]))
            else:
                for renaming in self.renamed:
                    key = renaming.swap(stable, depth, key)
            path.append(key)
        return tuple(path)

    def without(self, path: Path) -> "StablePaths":
        """After the entry that is now at `path` has been removed."""
        return replace(self, removed=(*self.removed, self._as_first_numbered(path)))

    def naming(self, path: Path, name: str) -> "StablePaths":
        return replace(self, named=self.named | {name: self._as_first_numbered(path)})
