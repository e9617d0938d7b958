"""When a bot changes form: the MA to cover distance, the MS to fight, and docked whenever it can be."""

from msgspec.structs import replace

from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.forms import can_transform, docks_with
from tachiai.games.mecha.rules.plans.ground_routes import ground_routes
from tachiai.games.mecha.rules.plans.space_routes import Route, engines_of, reachable
from tachiai.games.mecha.rules.state import Machine

FAR = 12
NEAR = 6


def change_of_form(known: Knowledge, machine: Machine, enemy: Machine) -> Plan:
    """A plan that has only the change, and stows what the change would lose."""
    field, distance = known.field, known.field.range(machine, enemy)
    if machine.form == "docked":
        return Plan(undock=_is_dead_weight(field, machine))
    if not can_transform(field, machine):
        return Plan()
    if machine.form == "ma":
        return Plan(transform="after") if distance <= NEAR else Plan()
    armament = field.forms_of(machine.id)["ma"].armament
    loose = tuple(item for item in sorted(machine.hands.values()) if item not in armament)
    return Plan(stow=loose, transform="after") if distance > FAR else Plan()


def _is_dead_weight(field: Battlefield, machine: Machine) -> bool:
    """Whether none of the guns that docking gave can still fire."""
    hardware, own = field.hardware(machine), field.first_form(machine.id).weapons
    added = [weapon for weapon in hardware.unit.weapons if weapon.id not in own]
    return bool(added) and not any(hardware.mounts(machine, each) and hardware.rounds(machine, each) for each in added)


def rendezvous(known: Knowledge, machine: Machine) -> Plan | None:
    """The move that docks. Allies share their secrets, so both machines work out the same hex."""
    field = known.field
    for other in (known.battle.machines[name] for name in docks_with(field, machine)):
        carriers = [replace(each, form="docked") for each in (machine, other) if "docked" in field.forms_of(each.id)]
        if not other.in_action or other.form != "ms" or any(_is_dead_weight(field, each) for each in carriers):
            continue
        own, theirs = _cheapest_routes(field, machine), _cheapest_routes(field, other)
        if shared := sorted(own.keys() & theirs.keys()):
            place = min(shared, key=lambda place: own[place].thrust + theirs[place].thrust)
            return Plan(own[place].move, dock=other.id)
    return None


def _cheapest_routes(field: Battlefield, machine: Machine) -> dict[Hex, Route]:
    """The cheapest move to each hex that keeps the machine's facing."""
    routes = ground_routes(field, machine, 0) if field.on_ground else reachable(engines_of(field, machine), machine)
    kept = ((place, by_facing.get(machine.facing)) for place, by_facing in routes.items())
    return {place: route for place, route in kept if route and field.board.has(place)}
