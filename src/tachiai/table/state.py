"""The present state of a table: its people, disputes and clocks. Its past is in the record's events."""

from msgspec import Struct

from tachiai.table.commands import ByConsent
from tachiai.table.options import Options


class Occupant(Struct, frozen=True):
    name: str = ""
    bot: str | None = None


class Holder(Struct, frozen=True):
    seat: str
    name: str
    since: int
    """The step by which they had taken the seat."""


class KeptTab(Struct, frozen=True):
    """A tab that the master added to the chat. A removed one is kept, since the log names it."""

    id: str
    name: str
    seats: tuple[str, ...] | None
    """The players in a private tab."""
    former: dict[str, str] = {}
    """For each seat that was taken off it, its name at that time."""
    removed: bool = False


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
    """The time by `Moment.running` at which it is due."""
    absent: bool = False


class Clock(Struct):
    request: str
    due: float
    """The time by `Moment.running` at which it is due."""
    countdown: int | None = None
    """The request's own countdown, if the clock was set by that and not by the table's deadline."""


class TableState(Struct, kw_only=True):
    options: Options
    version: int = 1
    """The version of the terms, which rises with each proposal."""
    occupants: dict[str, Occupant] = {}
    agreed: list[str] = []
    last_agreed: dict[str, Options] = {}
    """The options last agreed by each person who has yet to agree to the present ones. A proposal binds nobody."""
    started: bool = False
    expected: list[str] = []
    """The seats that are kept for people who have yet to come (table-16)."""
    excused: list[str] = []
    """The seats that the master has marked as away."""
    late_entropy: dict[str, str] = {}
    """By seat, a newcomer's randomness that waits for a roll of real dice to be entered."""
    paused: bool = False
    calls: dict[str, OpenCall] = {}
    """The calls that have had no answer, by the seat that was called."""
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
    """The seconds left to each request that is set aside while real dice are being waited for."""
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
    holders: list[Holder] = []
    tabs: list[KeptTab] = []

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id
