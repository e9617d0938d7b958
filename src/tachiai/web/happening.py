"""What a log needs of an entry. That leaves out its checkpoint, which is most of its size."""

from typing import Self

from msgspec import Struct

from tachiai.core.entries import Entry
from tachiai.core.events import Data, Viewer, is_visible


class Happening(Struct, frozen=True):
    step: int
    at: str | None
    events: list[Data]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(entry.step, entry.at, entry.events)

    def seen_by(self, viewer: Viewer) -> list[Data]:
        """The viewer's events, each with its step and time. They have no `seq`, which counts from the first entry."""
        return [{"step": self.step, "at": self.at, **event} for event in self.events if is_visible(event, viewer)]
