"""How much of a log or a chat a page shows: a little at first, and more each time that its reader asks for older."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar
from zlib import crc32

from msgspec import Struct

LOOSE_ENTRIES = 100
USUAL_BUNDLE = 50

Entry = TypeVar("Entry")


class ListPage(Struct, frozen=True):
    entries: Sequence[object]
    """The newest, newest first."""
    bundles: Sequence[tuple[str, Sequence[object]]] = ()
    """The rest of a long list, in named runs. Each is a region, and a new entry changes few of them."""
    has_older: bool = False
    limit: int | None = None
    """The list's length, once whatever is older is only in the saved log."""


class Paging(Struct, frozen=True, kw_only=True):
    first: int
    further: int
    most: int

    def length(self, times_asked: int) -> int:
        """Each time adds `further`, or half as much again if that is more."""
        length = self.first
        for _ in range(times_asked):
            length = min(length + max(self.further, length // 2), self.most)
        return length

    def page(self, shown: Sequence[Entry], name_of: Callable[[Entry], str], length: int, has_older: bool) -> ListPage:
        """Of the entries to show, oldest first, when `length` were asked for."""
        entries = shown[::-1]
        # A bundle starts by its first entry's name and not by its place, which moves with every new entry.
        names = enumerate(map(name_of, entries[LOOSE_ENTRIES:]), LOOSE_ENTRIES)
        starts = [place for place, name in names if crc32(name.encode()) % USUAL_BUNDLE == 0]
        loose, *runs = (entries[start:end] for start, end in pairwise([0, *starts, len(entries)]))
        bundles = [(name_of(run[0]), run) for run in runs]
        return ListPage(loose, bundles, has_older, self.most if length == self.most else None)


STEPS = Paging(first=20, further=40, most=5000)
LINES = Paging(first=30, further=70, most=5000)
