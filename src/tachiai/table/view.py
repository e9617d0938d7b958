"""The table as one viewer may know it."""

from typing import Literal

from msgspec import Struct

from tachiai.core.events import MASTER, Data, Viewer
from tachiai.table.correcting import last_ruling
from tachiai.table.deadlines import running_clocks
from tachiai.table.moments import timestamp
from tachiai.table.notices import awaited
from tachiai.table.options import Options
from tachiai.table.state import Objection
from tachiai.table.table import Table
from tachiai.table.windows import open_steps, window_ends_at

Phase = Literal["gathering", "playing", "paused", "disputed", "finished", "closed"]


class SeatView(Struct, frozen=True):
    taken: bool
    name: str
    bot: str | None
    agreed: bool
    lost: bool
    left: bool
    deadline: str | None


class MotionView(Struct, frozen=True):
    id: int
    seat: str
    kind: Literal["correct", "reissue"]
    awaited: list[str]


class TableView(Struct, frozen=True, kw_only=True):
    phase: Phase
    options: Options
    version: int
    seats: dict[str, SeatView]
    waiting: list[str]
    """The seats whose orders are wanted."""
    your_turn: bool
    objections: list[Objection]
    motion: MotionView | None
    open_steps: list[int]
    last_ruling: int
    corrected_against_bot: bool
    closes_at: str | None
    rematch: str | None
    deletion: list[str] | None
    head: str


class DeskLine(Struct, frozen=True):
    request: Data | None
    sealed: Data | None


def phase_of(table: Table) -> Phase:
    state = table.state
    if state.closed:
        return "closed"
    if not state.started:
        return "gathering"
    if table.is_disputed:
        return "disputed"
    if table.match.result is not None:
        return "finished"
    return "paused" if state.paused else "playing"


def view_of(table: Table, viewer: Viewer) -> TableView:
    state, waiting, closes_at = table.state, table.match.waiting(viewer), window_ends_at(table)
    motion = state.motion
    kind: Literal["correct", "reissue"] = "correct" if table.correction_proposed else "reissue"
    return TableView(
        phase=phase_of(table),
        options=state.options,
        version=state.version,
        seats={seat: _seat_view(table, seat, seat in waiting) for seat in table.places},
        waiting=waiting,
        your_turn=viewer in awaited(table),
        objections=state.objections,
        motion=MotionView(motion.id, motion.seat, kind, motion.awaited) if motion else None,
        open_steps=open_steps(table),
        last_ruling=last_ruling(table),
        corrected_against_bot=state.corrected_against_bot,
        closes_at=None if closes_at is None else timestamp(closes_at),
        rematch=state.rematch,
        deletion=state.deletion,
        head=table.match.head,
    )


def _seat_view(table: Table, seat: str, is_awaited: bool) -> SeatView:
    state, occupant = table.state, table.state.occupants.get(seat)
    clock = running_clocks(table).get(seat) if is_awaited else None
    return SeatView(
        taken=occupant is not None,
        name=occupant.name if occupant else "",
        bot=occupant.bot if occupant else None,
        agreed=occupant is not None and seat in state.agreed,
        lost=seat in state.lost_seats,
        left=seat in state.left,
        deadline=timestamp(table.now.wall_at(clock.due)) if clock else None,
    )


def desk_of(table: Table) -> dict[str, DeskLine]:
    """Each player's open request and sealed order, for the master alone."""
    requests = table.match.open_requests
    return {
        seat: DeskLine(requests[seat].as_data() if seat in requests else None, table.match.sealed(seat))
        for seat in table.match.seats
        if seat != MASTER
    }
