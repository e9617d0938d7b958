"""What one hit on a machine is worth, from its hit table and the damage that it already has.

Worth is counted in points, of which an ordinary hit gives about as many as its damage.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from weakref import WeakKeyDictionary

from cachetools import cached, cachedmethod
from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.tables import Damage, Tables
from tachiai.games.mecha.content.values import SIDES, Side, clamped
from tachiai.games.mecha.hexes import STILL
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.state import Machine

KILL = 26.0
PER_ACTION = 3.0
PER_WEAPON = 3.0
PER_CAMERA_POINT = 1.5
PER_THRUST = 0.7
PER_DAMAGE = 0.15
PER_LPP = 0.5
HALFWAY = 0.7
"""What damage that does not destroy a spot counts for, beside its share of the way."""


class WeakPoints(Struct, frozen=True):
    stakes: dict[str, float]
    """What the loss of each spot costs."""
    exposure: dict[Side, dict[str, float]]
    """The chance of each spot, for a hit from each side."""


class HitValues:
    """What hits are worth during one decision, in which nobody's damage changes, so that answers can be kept."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._known: dict[Hashable, float] = {}

    @cachedmethod(lambda self: self._known, key=lambda _, victim, *hit: (victim.id, victim.form, *hit))
    def of_a_hit(self, victim: Machine, side: Side, power: int, destruction: int) -> float:
        hardware, tables, total = self._field.hardware(victim), self._field.tables, 0.0
        weak_points, destroyed = _weak_points(hardware, tables), hardware.condition(victim).destroyed
        for rolled, exposure in weak_points.exposure[side].items():
            spot = hardware.own_spots[hardware.spots[rolled][0].id] if rolled in destroyed else rolled
            if spot in destroyed:
                continue
            plating = hardware.plating[spot]
            left = plating.dcp - victim.damage.get(spot, 0)
            for damage, chance in _damages(tables.damage, power - plating.armour, destruction).items():
                share = 1 if damage >= left else HALFWAY * damage / plating.dcp
                worth = share * weak_points.stakes[spot] + PER_DAMAGE * damage + PER_LPP * tables.faint.lpp.at(damage)
                total += exposure * chance * worth
        return total


@lru_cache(1024)
def _damages(table: Damage, margin: int, destruction: int) -> dict[int, float]:
    """The chance of each amount of damage but 0."""
    chances = defaultdict[int, float](float)
    for roll, chance in outcomes(table.dice).items():
        chances[table.cell(margin, roll) * destruction] += chance
    return {damage: chance for damage, chance in chances.items() if damage}


@cached(WeakKeyDictionary(), key=lambda hardware, _: hardware)
def _weak_points(hardware: Hardware, tables: Tables) -> WeakPoints:
    whole = Machine("", "0101", 1, STILL, hands=hardware.unit.hands)
    broken = {spot: replace(whole, damage={spot: hardware.plating[spot].dcp}) for spot in hardware.spots}
    stakes = {spot: min(KILL, _fitness(hardware, whole) - _fitness(hardware, each)) for spot, each in broken.items()}
    return WeakPoints(stakes, {side: _exposure(hardware, tables, side) for side in SIDES})


def _fitness(hardware: Hardware, machine: Machine) -> float:
    condition = hardware.condition(machine)
    if condition.fatal:
        return -KILL
    guns = sum(weapon.destruction / 2 for weapon in hardware.unit.weapons if hardware.mounts(machine, weapon))
    thrust = sum(strength for _, strength in hardware.thrust(machine))
    cameras = condition.hit + condition.front
    return PER_ACTION * condition.actions + PER_WEAPON * guns + PER_CAMERA_POINT * cameras + PER_THRUST * thrust


def _exposure(hardware: Hardware, tables: Tables, side: Side) -> dict[str, float]:
    chances = defaultdict[str, float](float)
    for position, of_part in enumerate(outcomes(tables.location.part_dice).values()):
        part = hardware.parts[clamped(hardware.unit.hit_table.on(side), position)]
        for roll, of_spot in outcomes(tables.location.spot_dice).items():
            chances[part.spot_at(side, roll)] += of_part * of_spot
    return chances
