"""The table as one viewer may know it."""

from typing import Literal

from msgspec import Struct

from tachiai.core.events import MASTER, Data, Viewer, kind_of
from tachiai.table import remedies
from tachiai.table.calls import callable_by
from tachiai.table.commands import HandToBot, Reissue, Remedy
from tachiai.table.corrections import last_ruling
from tachiai.table.deadlines import running_clocks
from tachiai.table.notices import awaited
from tachiai.table.objection_period import open_steps, window_ends_at
from tachiai.table.options import Options
from tachiai.table.state import Motion, Objection
from tachiai.table.table import Table
from tachiai.table.tabs import Tab, open_to
from tachiai.table.time import timestamp

Phase = Literal["gathering", "playing", "paused", "disputed", "finished", "closed"]


class SeatView(Struct, frozen=True, gc=False):
    taken: bool
    name: str
    bot: str | None
    agreed: bool
    lost: bool
    left: bool
    deadline: str | None
    answer_by: str | None
    """When the seat must answer by, while a call to it is running."""
    absent: bool
    away: bool
    """Play goes on without it, since it is empty, `expected`, or marked so by the master."""
    expected: bool
    """It is kept for someone who has yet to come."""


class MotionView(Struct, frozen=True):
    id: int
    seat: str
    kind: str
    """The kind of the command that it would carry out."""
    awaited: list[str]
    about: str | None
    """The seat that it would hand over."""


class TableView(Struct, frozen=True, kw_only=True, gc=False):
    phase: Phase
    options: Options
    version: int
    seats: dict[str, SeatView]
    waiting: list[str]
    """The seats whose orders are wanted."""
    your_turn: bool
    objections: list[Objection]
    motion: MotionView | None
    may_call: list[str]
    remedies: list[Remedy]
    """The commands that the viewer can give now, because someone is absent."""
    called_off: bool
    open_steps: list[int]
    last_ruling: int
    corrected_against_bot: bool
    closes_at: str | None
    rematch: str | None
    deletion: list[str] | None
    tabs: list[Tab]
    """Those that the master has added to the chat, and that the viewer is in."""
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
    seated = viewer if viewer is not None and table.is_person(viewer) else None
    return TableView(
        phase=phase_of(table),
        options=state.options,
        version=state.version,
        seats={seat: _seat_view(table, seat, seat in waiting) for seat in table.places},
        waiting=waiting,
        your_turn=viewer in awaited(table),
        objections=state.objections,
        motion=_motion_view(state.motion) if state.motion else None,
        may_call=callable_by(table, seated) if seated else [],
        remedies=remedies.open_to(table, seated) if seated else [],
        called_off=state.called_off,
        open_steps=open_steps(table),
        last_ruling=last_ruling(table),
        corrected_against_bot=state.corrected_against_bot,
        closes_at=None if closes_at is None else timestamp(closes_at),
        rematch=state.rematch,
        deletion=state.deletion,
        tabs=open_to(table, viewer),
        head=table.match.head,
    )


def _motion_view(motion: Motion) -> MotionView:
    command = motion.command
    about = command.seat if isinstance(command, Reissue | HandToBot) else None
    return MotionView(motion.id, motion.seat, kind_of(type(command).__name__), motion.awaited, about)


def _seat_view(table: Table, seat: str, is_awaited: bool) -> SeatView:
    state, occupant = table.state, table.state.occupants.get(seat)
    clock = running_clocks(table).get(seat) if is_awaited else None
    call = state.calls.get(seat)
    return SeatView(
        taken=occupant is not None,
        name=occupant.name if occupant else "",
        bot=occupant.bot if occupant else None,
        agreed=occupant is not None and seat in state.agreed,
        lost=remedies.is_lost(table, seat),
        left=seat in state.left,
        deadline=timestamp(table.now.wall_at(clock.due)) if clock else None,
        answer_by=timestamp(table.now.wall_at(call.due)) if call and not call.absent else None,
        absent=table.is_absent(seat),
        away=table.is_away(seat),
        expected=seat in state.expected,
    )


def desk_of(table: Table) -> dict[str, DeskLine]:
    """Each player's open request and sealed order, for the master alone."""
    requests = table.match.open_requests
    return {
        seat: DeskLine(requests[seat].as_data() if seat in requests else None, table.match.sealed(seat))
        for seat in table.match.seats
        if seat != MASTER
    }
