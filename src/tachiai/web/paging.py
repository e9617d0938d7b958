"""How much of a log or a chat a page shows: a little at first, and more each time that its reader asks for older."""

from collections.abc import Sequence

from msgspec import Struct


class ListPage(Struct, frozen=True):
    entries: Sequence[object]
    """Newest first."""
    has_older: bool
    is_longest: bool
    """Whatever is older is only in the saved log."""


class Paging(Struct, frozen=True, kw_only=True):
    first: int
    further: int
    most: int

    def length(self, times_asked: int) -> int:
        return min(self.first + times_asked * self.further, self.most)

    def page(self, last: Sequence[object], length: int) -> ListPage:
        """From the last entries, oldest first, of which there is one more than `length` if the list has more."""
        return ListPage(last[: -length - 1 : -1], has_older=len(last) > length, is_longest=length == self.most)


STEPS = Paging(first=20, further=40, most=300)
LINES = Paging(first=30, further=70, most=500)
