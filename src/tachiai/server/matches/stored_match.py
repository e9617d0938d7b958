"""A table as it is stored, and a change to one."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct
from sqlalchemy import Connection

from tachiai.store.matches import Origin, Snapshot, Stamp
from tachiai.store.receipts import KeyedReceipt
from tachiai.store.seats import Seating
from tachiai.table.table import Table

Write = Callable[[Connection], object]


class StoredMatch(Struct, frozen=True):
    origin: Origin
    snapshot: Snapshot
    table: Table
    seating: Seating
    stamp: Stamp
    """While the store has this one, all of the above is up to date."""

    @property
    def id(self) -> str:
        return self.origin.id


@dataclass(slots=True)
class MatchChange:
    """A table to change, and other writes that must land with it or not at all."""

    table: Table
    writes: list[Write] = field(default_factory=list)
    receipts: list[KeyedReceipt] = field(default_factory=list)
    """The change fails if one of these keys is already known."""
