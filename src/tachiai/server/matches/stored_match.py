"""A table as it is stored, and a change to one."""

from collections.abc import Callable

from msgspec import Struct
from sqlalchemy import Connection

from tachiai.store.matches import Origin, Snapshot, Stamp
from tachiai.store.receipts import KeyedReceipt
from tachiai.store.seats import Seating
from tachiai.table.awards import Award
from tachiai.table.notices import Notice
from tachiai.table.table import Table

Write = Callable[[Connection], object]


class StoredMatch(Struct, frozen=True):
    """A table at one stored revision, with its tokens and drafts. Many threads read it, and none changes it."""

    origin: Origin
    snapshot: Snapshot
    table: Table
    seating: Seating
    stamp: Stamp
    """While the store has this one, all of the above is up to date."""

    @property
    def id(self) -> str:
        return self.origin.id


class MatchChange(Struct):
    """A copy of a table to change, and what must be stored with it or not at all."""

    table: Table
    seating: Seating = Seating({}, {})
    """The match's tokens and drafts before the change, to read."""
    writes: list[Write] = []
    receipts: list[KeyedReceipt] = []
    """The change fails with `UsedKeyError` if one of these keys is already known."""
    awards: list[Award] = []
    notices: list[Notice] = []
