"""An entry of a list keeps its number while a page is open, though those before it are removed.

So an edit that was made before the page was redrawn still reaches the entry that it was made for.
"""

from collections.abc import Collection

from tachiai.editor.outline import Path, Place


class Identities:
    def __init__(self, removed: Collection[Path] = ()) -> None:
        """`removed` has the lasting path of each entry that has been taken out."""
        self.removed = list(removed)

    def _gaps(self, lasting: Path) -> list[int]:
        return sorted(key for *path, key in self.removed if isinstance(key, int) and tuple(path) == lasting)

    def lasting(self, path: Path) -> Path:
        """What the page calls a place."""
        lasting: Path = ()
        for key in path:
            if isinstance(key, int):
                for gap in self._gaps(lasting):
                    key += gap <= key
            lasting = (*lasting, key)
        return lasting

    def current(self, lasting: Path) -> Path | None:
        """Where that is in the data now. None if it has been removed."""
        path: list[str | int] = []
        for depth, key in enumerate(lasting):
            if lasting[: depth + 1] in self.removed:
                return None
            path.append(key - sum(gap < key for gap in self._gaps(lasting[:depth])) if isinstance(key, int) else key)
        return tuple(path)

    def note_removal(self, place: Place) -> None:
        """A spot takes its column of the hit table with it."""
        sides = place.trail[-3].child("bounds").children if place.model == "Spot" else []
        self.removed += [self.lasting(each.path) for each in (place, *(side.child(place.key) for side in sides))]
