"""Carrying a battle over to corrected units, tables or a corrected map."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.mecha import hexes
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections.consequences import recheck_machines, tell_of_lost_attacks
from tachiai.games.mecha.rules.phases.sequence import update_status
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message


def on_the_new_map(field: Battlefield, battle: Battle) -> Battle:
    """The battle without what a corrected map lacks: its missing buildings, and inertia or altitude."""
    kept = {
        place: min(damage, field.building_dcp(place))
        for place, damage in battle.buildings.items()
        if place in field.buildings
    }
    machines = {
        name: replace(each, inertia=hexes.STILL, launching=False) if field.on_ground else replace(each, altitude=0)
        for name, each in battle.machines.items()
    }
    return replace(battle, buildings=kept, machines=machines)


def refit(turn: Turn) -> None:
    """Fit each machine to corrected units or tables. It has still taken the same damage and spent the same stores."""
    field, before = turn.field, turn.battle
    for machine in turn.battle.machines.values():
        if machine.form not in field.forms_of(machine.id):
            raise OrderError(Message("A machine cannot lose the form that it is in."), field="setup")
        turn.put(fitted(field, machine))
    recheck_machines(turn)
    tell_of_lost_attacks(turn, before)
    update_status(turn)


def require_same_seating(field: Battlefield, previous: Battlefield) -> None:
    now, before = ({(each.id, each.seat, each.side) for each in its.entrants.values()} for its in (field, previous))
    if now != before:
        raise OrderError(Message("The machines, seats and sides cannot change."), field="setup")


def fitted(field: Battlefield, machine: Machine) -> Machine:
    """The machine without whatever its unit no longer has."""
    hardware, forms = field.hardware(machine), field.forms_of(machine.id).values()
    plating = {key: each for form in (*forms, hardware) for key, each in form.plating.items()}
    return replace(
        machine,
        damage={key: min(taken, plating[key].dcp) for key, taken in machine.damage.items() if key in plating},
        remotes={name: drone for name, drone in machine.remotes.items() if name in hardware.remotes},
        hands={arm: item for arm, item in machine.hands.items() if hardware.can_hold(arm, item)},
    )
