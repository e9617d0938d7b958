"""Which machine another carries, as a correction sees and sets it (base-14)."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.protocol import Adjustable
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections.lists import one_machine
from tachiai.games.mecha.rules.corrections.refitting import fitted
from tachiai.games.mecha.rules.plans.forms import can_carry, changed_to
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message

CARRIED = Message("{name} is docked, and goes where {carrier} goes. Amend that machine, or undock the two as well.")
GOES_WITH_CARRIER = ("column", "row", "facing", "altitude", "inertia.1", "inertia.3", "gone")


def _partners(field: Battlefield, carrier: str) -> list[str]:
    return [name for name in sorted(field.entrants) if can_carry(field, carrier, name)]


def adjustables(field: Battlefield, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    if field.first_form(machine.id).unit.docked and (partners := _partners(field, machine.id)):
        carried = machine.partner if machine.form == "docked" else None
        yield "dock", one_machine(field, Message("amend::docked with"), partners, carried)


def amend(turn: Turn, wanted: Mapping[str, int]) -> None:
    """Give each of these carriers its partner. All let go first, so that a partner can pass from one to another."""
    partners = {name: [None, *_partners(turn.field, name)][number] for name, number in wanted.items()}
    for name, partner in partners.items():
        carrier = turn[name]
        if carrier.form == "docked" and carrier.partner and carrier.partner != partner:
            _undock(turn, carrier, turn[carrier.partner])
    for name, partner in partners.items():
        if partner and turn[name].form != "docked":
            _dock(turn, turn[name], turn[partner])


def _undock(turn: Turn, carrier: Machine, partner: Machine) -> None:
    turn.put(fitted(turn.field, changed_to(turn.field, carrier, "ms")))
    turn.change(partner.id, status="active" if partner.status == "docked" else partner.status)
    turn.change(carrier.id, partner=None)
    turn.change(partner.id, partner=None)


def _dock(turn: Turn, carrier: Machine, partner: Machine) -> None:
    field = turn.field
    for machine in (carrier, partner):
        if not machine.active or field.condition(machine).fatal or machine.partner or machine.form != "ms":
            message = Message(
                "{name} cannot dock: it is not on the map by itself, in its first form.", name=field.names[machine.id]
            )
            raise OrderError(message, field="changes", rule="base-14")
    turn.change(partner.id, status="docked", partner=carrier.id, declared=None, cover=None)
    turn.put(fitted(field, replace(changed_to(field, carrier, "docked"), partner=partner.id)))


def refuse_moving_carried(turn: Turn, name: str, changed: Collection[str]) -> None:
    machine, names = turn[name], turn.field.names
    if machine.partner and machine.form != "docked" and any(key in changed for key in GOES_WITH_CARRIER):
        message = Message(CARRIED.template, name=names[name], carrier=names[machine.partner])
        raise OrderError(message, field="changes", rule="base-14")
