"""What one hit on a machine is worth, from its hit table and the damage that it already has.

Worth is counted in points, of which an ordinary hit gives about as many as its damage.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import cached, cachedmethod
from msgspec.structs import replace

from tachiai.games.mecha.content.tables import Bands, Damage, Tables
from tachiai.games.mecha.content.values import Side, clamped
from tachiai.games.mecha.hexes import STILL
from tachiai.games.mecha.rules.attack_numbers import power_of
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import outcomes, position_of
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import added_to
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


class Impact(NamedTuple):
    power: int
    destruction: int
    part_shift: int = 0
    """What is added to the roll for the part."""
    damage_shift: int = 0

    def under_house_rules(self, field: Battlefield, attack: Attack, victim: Machine) -> "Impact":
        """With the modifiers of the rules file that need no roll (base-16)."""
        if not field.modifiers:
            return self
        part, damage = (added_to(field, what, attack, victim) for what in ("part", "damage"))
        return Impact(power_of(field, attack, victim, self.power), self.destruction, self.part_shift + part, damage)


class HitValues:
    """What hits are worth during one decision, in which nobody's damage changes, so that answers can be kept."""

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self._known: dict[Hashable, float] = {}
        self._on_spots: dict[Hashable, dict[str, float]] = {}

    def of_a_hit(self, victim: Machine, side: Side, impact: Impact, part: str | None = None) -> float:
        """The part is rolled, unless it is given."""
        key = victim.id, victim.form, side, impact, part
        if key not in self._known:
            anatomy = _anatomy(self.field.hardware(victim), self.field.tables)
            striking = victim.id, victim.form, impact.power, impact.destruction, impact.damage_shift
            if striking not in self._on_spots:
                self._on_spots[striking] = self._by_spot(victim, anatomy, impact)
            worths, exposure = self._on_spots[striking], anatomy.exposure(side, impact.part_shift, part)
            self._known[key] = sum(chance * worths[spot] for spot, chance in exposure.items())
        return self._known[key]

    def _by_spot(self, victim: Machine, anatomy: "Anatomy", impact: Impact) -> dict[str, float]:
        hardware, tables = self.field.hardware(victim), self.field.tables
        destroyed, worths = hardware.condition(victim).destroyed, dict.fromkeys(hardware.spots, 0.0)
        armours = {hardware.plating[spot].armour for spot in worths}
        damages = {armour: _damages(tables.damage, tables.faint.lpp, impact, armour) for armour in armours}
        for spot in worths.keys() - destroyed:
            plating = hardware.plating[spot]
            left = plating.dcp - victim.damage.get(spot, 0)
            for damage, chance, shock in damages[plating.armour]:
                share = 1 if damage >= left else HALFWAY * damage / plating.dcp
                worths[spot] += chance * (share * anatomy.stakes[spot] + shock)
        for spot in destroyed & worths.keys():
            worths[spot] = worths[hardware.own_spots[hardware.spots[spot][0].id]]
        return worths


class Anatomy:
    """Where hits land on one form of a unit, and what the loss of each spot costs."""

    def __init__(self, hardware: Hardware, tables: Tables) -> None:
        whole = Machine("", "0101", 1, STILL, hands=hardware.unit.hands)
        fitness = _fitness(hardware, whole)
        broken = {spot: replace(whole, damage={spot: hardware.plating[spot].dcp}) for spot in hardware.spots}
        self.stakes = {spot: min(KILL, fitness - _fitness(hardware, each)) for spot, each in broken.items()}
        self._parts, self._hit_table, self._dice = hardware.parts, hardware.unit.hit_table, tables.location
        self._exposures: dict[Hashable, dict[str, float]] = {}

    @cachedmethod(lambda self: self._exposures)
    def exposure(self, side: Side, shift: int, part: str | None) -> dict[str, float]:
        """The chance of each spot."""
        chances, dice = defaultdict[str, float](float), self._dice.part_dice
        for part_roll, of_part in outcomes(dice).items():
            struck = self._parts[part or clamped(self._hit_table.on(side), position_of(dice, part_roll + shift))]
            for roll, of_spot in outcomes(self._dice.spot_dice).items():
                chances[struck.spot_at(side, roll)] += of_part * of_spot
        return chances


@cached(WeakKeyDictionary(), key=lambda hardware, _: hardware)
def _anatomy(hardware: Hardware, tables: Tables) -> Anatomy:
    return Anatomy(hardware, tables)


@lru_cache(1024)
def _damages(table: Damage, lpp: Bands, impact: Impact, armour: int) -> list[tuple[int, float, float]]:
    """Each amount of damage but 0, with its chance and what it is worth wherever it lands."""
    chances = defaultdict[int, float](float)
    for roll, chance in outcomes(table.dice).items():
        chances[table.cell(impact.power - armour, roll + impact.damage_shift) * impact.destruction] += chance
    return [(each, chance, PER_DAMAGE * each + PER_LPP * lpp.at(each)) for each, chance in chances.items() if each]


def _fitness(hardware: Hardware, machine: Machine) -> float:
    condition = hardware.condition(machine)
    if condition.fatal:
        return -KILL
    guns = sum(weapon.destruction / 2 for weapon in hardware.unit.weapons if hardware.mounts(machine, weapon))
    thrust = sum(strength for _, strength in hardware.thrust(machine))
    cameras = condition.hit + condition.front
    return PER_ACTION * condition.actions + PER_WEAPON * guns + PER_CAMERA_POINT * cameras + PER_THRUST * thrust
