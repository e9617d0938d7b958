"""Whom a table is waiting for, and what each person should be told."""

from typing import Literal

from msgspec import Struct

from tachiai.table.calls import awaits_answer
from tachiai.table.deadlines import running_clocks, warning_time
from tachiai.table.narration import CALLED_OFF
from tachiai.table.objections import waits_on
from tachiai.table.options import time_to_answer
from tachiai.table.table import Table
from tachiai.table.time import duration
from tachiai.text import Message

NoticeKind = Literal["turn", "deadline", "result", "call"]
HEADLINES: dict[NoticeKind, Message] = {
    "turn": Message("Your turn"),
    "deadline": Message("Deadline near"),
    "result": Message("Result"),
    "call": Message("You are being called"),
}


class Notice(Struct, frozen=True):
    seat: str
    kind: NoticeKind
    subject: str
    """What it is about, so that the same thing is told once."""


def awaited(table: Table) -> dict[str, str]:
    """The people who must do something, and what it is about."""
    state = table.state
    if not state.started:
        subjects = {seat: f"terms {state.version}" for seat in table.match.seats if seat not in state.agreed}
    elif table.correction_proposed:
        subjects = {}
    elif state.objections:
        subjects = {
            seat: f"objection {each.id}"
            for each in state.objections
            for seat in ([] if each.referred else _first_here(table, waits_on(table, each)))
        }
    else:
        asked = [] if state.paused else [seat for seat in table.match.seats if not table.is_away(seat)]
        subjects = {seat: request.id for seat in asked if (request := table.match.request(seat))}
    if state.motion:
        subjects |= dict.fromkeys(state.motion.awaited, f"motion {state.motion.id}")
    if state.deletion is not None:
        subjects = {seat: "deletion" for seat in table.places if seat not in state.deletion} | subjects
    return {seat: subject for seat, subject in subjects.items() if table.is_person(seat)}


def _first_here(table: Table, seats: list[str]) -> list[str]:
    return [seat for seat in seats if not table.is_absent(seat)][:1]


def standing_notices(table: Table) -> list[Notice]:
    """Every notice that is true now. One that is no longer among them need not be sent."""
    notices = [Notice(seat, "turn", subject) for seat, subject in awaited(table).items()]
    for seat, clock in running_clocks(table).items():
        if table.now.has_reached(warning_time(table, clock)):
            notices.append(Notice(seat, "deadline", clock.request))
    called = {seat: call for seat, call in table.state.calls.items() if awaits_answer(table, seat)}
    notices += [Notice(seat, "call", str(call.id)) for seat, call in called.items()]
    if table.state.finished_at is not None:
        people = filter(table.is_person, table.places)
        notices += [Notice(seat, "result", str(table.state.finished_at)) for seat in people]
    return notices


def detail_of(table: Table, notice: Notice) -> Message | None:
    """What a notice says under its headline."""
    if notice.kind == "call":
        time = duration(time_to_answer(table.options_agreed_by(notice.seat)))
        return Message("Open the match and answer within {time} of the call, or you can lose your seat.", time=time)
    if notice.kind != "result":
        return None
    result = table.match.result
    return table.match.rules.describe_result(result) if result else CALLED_OFF


def new_notices(table: Table) -> list[Notice]:
    standing, told = standing_notices(table), table.state.noticed
    table.state.noticed = [(notice.seat, notice.kind, notice.subject) for notice in standing]
    return [notice for notice in standing if (notice.seat, notice.kind, notice.subject) not in told]
