"""Where a table stands. How it came there is told by the events in the record."""

from msgspec import Struct

from tachiai.table.commands import ByConsent
from tachiai.table.options import Options


class Occupant(Struct, frozen=True):
    name: str = ""
    bot: str | None = None


class Objection(Struct):
    id: int
    seat: str
    step: int
    reason: str
    referred: bool = False


class Motion(Struct):
    """Something that needs the consent of the players in `awaited` (table-9)."""

    id: int
    seat: str
    command: ByConsent
    awaited: list[str]


class OpenCall(Struct):
    """A call that has had no answer (table-14)."""

    id: int
    due: float
    """In running time."""
    absent: bool = False


class Clock(Struct):
    request: str
    due: float
    """In running time."""
    countdown: int | None = None
    """The request's own, if that is what the clock was set by."""


class TableState(Struct, kw_only=True):
    options: Options
    version: int = 1
    """Of the terms."""
    occupants: dict[str, Occupant] = {}
    agreed: list[str] = []
    last_agreed: dict[str, Options] = {}
    """For each person who has yet to agree to the terms as they now are. A proposal alone binds nobody."""
    started: bool = False
    paused: bool = False
    calls: dict[str, OpenCall] = {}
    """By the seat that was called."""
    inviters: dict[str, str] = {}
    """For each seat that those who remain have agreed to fill again, the player who is to choose the newcomer."""
    departed: list[str] = []
    """The seats that were out of the match when it last had no result."""
    last_id: int = 0
    objections: list[Objection] = []
    objected: list[tuple[str, int]] = []
    """Who has objected to which of the open steps, since each may do so once."""
    motion: Motion | None = None
    clocks: dict[str, Clock] = {}
    clocks_stopped_at: float | None = None
    time_left: dict[str, float] = {}
    """For each request that is set aside while real dice are being waited for."""
    finished_at: float | None = None
    downtime_at_finish: float | None = None
    left: list[str] = []
    rematch: str | None = None
    rematch_started: bool = False
    closed: bool = False
    called_off: bool = False
    """It was closed with no result (table-14)."""
    deletion: list[str] | None = None
    """The seats that have agreed to delete the match, once its owner has asked."""
    corrected_against_bot: bool = False
    """A side with no person on it could not refuse a correction, so the match awards nothing (table-9)."""
    awarded: dict[str, dict[str, int]] = {}
    noticed: list[tuple[str, str, str]] = []
    """The notices that still hold and have been sent, as seat, kind and subject."""

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id
