"""The harm that a collision does to a machine (base-10)."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.hit_values import HitValues, Impact
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_brace


def chance_of_damage(field: Battlefield, machine: Machine, other: Machine, *, prepared: bool) -> float:
    bonus = "prepared", field.tables.brace.prepared * prepared, "mecha-9-5a"
    return 1 - to_brace(field, machine, hexes.minus(machine.inertia, other.inertia), other, bonus).chance


def harm_of_impact(hits: HitValues, machine: Machine, other: Machine, *, prepared: bool) -> float:
    """What running into the other is expected to do to a machine."""
    field, closing = hits.field, hexes.minus(machine.inertia, other.inertia)
    power = field.tables.brace.power.at(hexes.length(closing)) + field.unit(other).size
    hit = hits.of_a_hit(machine, field.side_toward(machine, closing), Impact(power, field.tables.brace.destruction))
    return hit * chance_of_damage(field, machine, other, prepared=prepared)
