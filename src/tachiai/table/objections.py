"""A player's request to have a ruling checked, and every answer to it but a correction."""

from collections.abc import Iterable

from tachiai.core.errors import OrderError
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.table.commands import Object, Refer, Reject
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import Objected, ObjectionLapsed, ObjectionRejected, ObjectionWithdrawn, Referred
from tachiai.table.objection_period import open_steps, window_rule
from tachiai.table.state import Objection
from tachiai.table.table import Table
from tachiai.text import Message


def raise_objection(table: Table, seat: str, command: Object) -> None:
    table.require_player(seat)
    state, steps, rule = table.state, open_steps(table), window_rule(table)
    if command.step not in steps:
        raise NotNowError(Message("That ruling is no longer open."), code="closed", field="step", rule=rule)
    if (seat, command.step) in state.objected:
        raise NotNowError(Message("You have already objected to that ruling."), field="step", rule=rule)
    objection = Objection(state.next_id(), seat, command.step, required_reason(command.reason))
    if _waits_on_the_absent(table, objection):
        raise NotNowError(Message("Whoever would decide an objection is absent."), rule="table-14")
    state.objections.append(objection)
    state.objected = [*(each for each in state.objected if each[1] in steps), (seat, command.step)]
    table.note(Objected(objection.id, seat, objection.step, objection.reason, rule))


def required_reason(reason: str) -> str:
    if not reason.strip():
        raise OrderError(Message("Say why, for the record."), field="reason", rule="table-10")
    return reason.strip()


def find_objection(table: Table, number: int) -> Objection:
    for objection in table.state.objections:
        if objection.id == number:
            return objection
    raise NotNowError(Message("That objection has already been settled."), code="stale", field="objection")


def deciders(table: Table, objection: Objection) -> list[str]:
    """Who can reject an objection. With no master it is any other player, whose consent a correction would need."""
    if objection.referred:
        return [ADMINISTRATOR, MASTER]
    return [MASTER] if table.has_master else [seat for seat in table.voters if seat != objection.seat]


def waits_on(table: Table, objection: Objection) -> list[str]:
    """The seats of which any one could end an objection. With nobody to decide it, that is left to its author."""
    return [seat for seat in deciders(table, objection) if seat != ADMINISTRATOR] or [objection.seat]


def _waits_on_the_absent(table: Table, objection: Objection) -> bool:
    return all(map(table.is_absent, waits_on(table, objection)))


def drop_undecidable(table: Table) -> None:
    if objections := table.state.objections:
        let_lapse(table, [objection for objection in objections if _waits_on_the_absent(table, objection)])


def let_lapse(table: Table, objections: Iterable[Objection]) -> None:
    """Drop objections undecided, so that each can be made again while its ruling is open."""
    state = table.state
    for objection in list(objections):
        state.objections.remove(objection)
        state.objected = [each for each in state.objected if each != (objection.seat, objection.step)]
        table.note(ObjectionLapsed(objection.id, objection.seat))


def withdraw(table: Table, seat: str, number: int) -> None:
    objection = find_objection(table, number)
    if objection.seat != seat:
        raise NotAllowedError(Message("Only the player who objected can withdraw it."))
    table.state.objections.remove(objection)
    table.note(ObjectionWithdrawn(number, seat))


def reject(table: Table, actor: str, command: Reject) -> None:
    objection = find_objection(table, command.objection)
    if actor not in deciders(table, objection):
        raise NotAllowedError(Message("That objection is not yours to decide."), rule="table-3")
    rule = "table-9" if actor in table.players else "table-3"
    table.note(ObjectionRejected(objection.id, actor, required_reason(command.reason), rule))
    table.state.objections.remove(objection)


def refer(table: Table, actor: str, command: Refer) -> None:
    """Pass an objection to the administrator. The server has made sure that one does not play here (table-5)."""
    table.require_master(actor)
    objection = find_objection(table, command.objection)
    if not objection.referred:
        objection.referred = True
        table.note(Referred(objection.id, command.reason.strip()))


def is_referred(table: Table) -> bool:
    return any(objection.referred for objection in table.state.objections)
