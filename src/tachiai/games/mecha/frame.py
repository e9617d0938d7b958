"""A unit, indexed for play: what it has, and what of that a machine can still use."""

from functools import lru_cache

from msgspec import Struct

from tachiai.games.mecha.condition import Condition, condition_of
from tachiai.games.mecha.content.amendments import Amendments
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import HELD, SHIELD, Method, Thruster, Unit, Weapon
from tachiai.games.mecha.state import Machine
from tachiai.text import Message

CONDITIONS_KEPT = 512


class Plating(Struct, frozen=True):
    """Anything that takes damage: a spot, the shield or a held weapon."""

    name: object
    armour: int
    dcp: int


def held_key(weapon: str) -> str:
    return f"{HELD}.{weapon}"


class Frame:
    def __init__(self, unit: Unit, tables: Tables, amendments: Amendments) -> None:
        self.unit = unit
        self.parts = {part.id: part for part in unit.parts}
        self.spots = {part.key(spot): (part, spot) for part in unit.parts for spot in part.spots}
        self.own_spots = {part.id: key for key, (part, spot) in self.spots.items() if spot is part.own_spot()}
        self.body = next(part for part in unit.parts if part.kind == "body")
        self.arms = tuple(part.id for part in unit.parts if part.kind == "arm")
        self.weapons = {weapon.id: weapon for weapon in unit.weapons}
        self.methods = {method.id: method for method in unit.melee}
        self.armament: dict[str, Weapon | Method] = {**self.weapons, **self.methods}
        self.held = {name: item for name, item in self.armament.items() if item.held}
        self.plating = self._plating()
        self._tables, self._amendments = tables, amendments
        self._condition = lru_cache(CONDITIONS_KEPT)(self._work_out)

    def _plating(self) -> dict[str, Plating]:
        plating = {}
        for key, (part, spot) in self.spots.items():
            own = spot is part.own_spot()
            name = part.name if own else Message("spot::{part} {spot}", part=part.name, spot=spot.name)
            plating[key] = Plating(name, part.armour if spot.armour is None else spot.armour, spot.dcp)
        plating |= {held_key(name): Plating(item.name, item.armour, item.dcp) for name, item in self.held.items()}
        if shield := self.unit.shield:
            plating[SHIELD] = Plating(shield.name, shield.armour, shield.dcp)
        return plating

    def condition(self, machine: Machine) -> Condition:
        return self._condition(frozenset(machine.damage.items()))

    def _work_out(self, damage: frozenset[tuple[str, int]]) -> Condition:
        destroyed = frozenset(key for key, taken in damage if taken >= self.plating[key].dcp)
        return condition_of(self.unit, self._tables, self._amendments, dict(damage), destroyed)

    def rounds(self, machine: Machine, weapon: Weapon) -> int:
        return max(0, weapon.capacity - machine.fired.get(weapon.id, 0))

    def magazines(self, machine: Machine, weapon: Weapon) -> int:
        return max(0, weapon.magazines - machine.magazines_used.get(weapon.id, 0))

    def propellant(self, machine: Machine, thruster: Thruster) -> int:
        return max(0, thruster.propellant - machine.burnt.get(thruster.id, 0))

    def thrust(self, machine: Machine) -> list[tuple[Thruster, int]]:
        """Each working thruster, with what it can give this turn."""
        dead = self.condition(machine).dead
        return [
            (thruster, min(1 if thruster.direction == "T" else thruster.strength, self.propellant(machine, thruster)))
            for thruster in self.unit.thrusters
            if thruster.spot not in dead
        ]

    def arm_holding(self, machine: Machine, weapon: str) -> str | None:
        """None too if the arm or the weapon is broken."""
        condition = self.condition(machine)
        if held_key(weapon) in condition.destroyed:
            return None
        return next((arm for arm, item in machine.hands.items() if item == weapon and arm in condition.limbs), None)

    def free_hands(self, machine: Machine) -> list[str]:
        limbs = self.condition(machine).limbs
        return [arm for arm in self.arms if arm in limbs and arm not in machine.hands]

    def stowed(self, machine: Machine) -> list[str]:
        destroyed, gone = self.condition(machine).destroyed, (*machine.dropped, *machine.hands.values())
        return [name for name in self.held if name not in gone and held_key(name) not in destroyed]

    def mounts(self, machine: Machine, weapon: Weapon) -> list[str]:
        """The arc of each mount that can fire."""
        if weapon.held:
            arm = self.arm_holding(machine, weapon.id)
            own_arc = arm if arm in self._tables.arcs else "forward"
            return [weapon.arc[0] if weapon.arc else own_arc] * weapon.mounts if arm else []
        dead, arcs, spots = self.condition(machine).dead, weapon.arc or ("forward",), weapon.spots
        return [arcs[mount % len(arcs)] for mount in range(weapon.mounts) if spots[mount % len(spots)] not in dead]

    def limbs_for(self, machine: Machine, method: Method) -> list[str]:
        if method.held:
            arm = self.arm_holding(machine, method.id)
            return [arm] if arm else []
        working = self.condition(machine).limbs
        return [limb for limb in method.limbs if limb in working]

    def has_shield(self, machine: Machine) -> bool:
        shield, dead = self.unit.shield, self.condition(machine).dead
        return shield is not None and SHIELD not in dead and shield.spot not in dead
