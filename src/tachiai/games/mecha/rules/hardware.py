"""The parts, weapons and thrusters of one form of a unit, and which of them a damaged machine can still use."""

from functools import lru_cache

from msgspec import Struct

from tachiai.games.mecha.content.amendments import Amendments
from tachiai.games.mecha.content.errata_lookup import is_a_shield
from tachiai.games.mecha.content.forms import has_hands
from tachiai.games.mecha.content.spot_names import spot_name
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import HELD, SHIELD, FormName, Method, Shield, Thruster, Unit, Weapon
from tachiai.games.mecha.rules.condition import Condition, condition_of
from tachiai.games.mecha.rules.remotes.kinds import remotes_of
from tachiai.games.mecha.rules.state import Machine

CONDITIONS_KEPT = 512


class Plating(Struct, frozen=True):
    """Anything that takes damage: a spot, the shield or a held weapon."""

    name: object
    armour: int
    dcp: int


def held_key(weapon: str) -> str:
    return f"{HELD}.{weapon}"


class Hardware:
    def __init__(self, unit: Unit, tables: Tables, amendments: Amendments, form: FormName = "ms") -> None:
        self.unit = unit
        self.parts = {part.id: part for part in unit.parts}
        self.spots = {part.key(spot): (part, spot) for part in unit.parts for spot in part.spots}
        self.own_spots = {part.id: key for key, (part, spot) in self.spots.items() if spot is part.own_spot()}
        self.body = next(part for part in unit.parts if part.kind == "body")
        self.arms = tuple(part.id for part in unit.parts if part.kind == "arm" and has_hands(unit, form))
        self.weapons = {weapon.id: weapon for weapon in unit.weapons}
        self.methods = {method.id: method for method in unit.melee}
        self.armament: dict[str, Weapon | Method] = {**self.weapons, **self.methods}
        self.held = {name: item for name, item in self.armament.items() if item.held}
        self.remotes = {
            remote.id: remote for weapon in unit.weapons for remote in remotes_of(weapon, tables, amendments)
        }
        self.plating = self._plating()
        self.shields = {SHIELD} | {
            key for key, (part, spot) in self.spots.items() if is_a_shield(part.id, part.name, spot.id, spot.name)
        }
        self._tables, self._amendments = tables, amendments
        self._condition = lru_cache(CONDITIONS_KEPT)(self._work_out)

    def _plating(self) -> dict[str, Plating]:
        plating = {}
        for key, (part, spot) in self.spots.items():
            plating[key] = Plating(spot_name(part, spot), part.armour if spot.armour is None else spot.armour, spot.dcp)
        plating |= {held_key(name): Plating(item.name, item.armour, item.dcp) for name, item in self.held.items()}
        if shield := self.unit.shield:
            plating[SHIELD] = Plating(shield.name, shield.armour, shield.dcp)
        return plating

    def condition(self, machine: Machine) -> Condition:
        return self._condition(frozenset(machine.damage.items()))

    def _work_out(self, damage: frozenset[tuple[str, int]]) -> Condition:
        own = {key: taken for key, taken in damage if key in self.plating}
        destroyed = frozenset(key for key, taken in own.items() if taken >= self.plating[key].dcp)
        return condition_of(self.unit, self._tables, self._amendments, own, destroyed)

    def rounds(self, machine: Machine, weapon: Weapon) -> int:
        """The rounds that a weapon can still fire. Those in a lost gun of a pair are lost with it."""
        if not weapon.is_paired:
            return self.rounds_aboard(machine, weapon)
        lost_hands = (each.spot for each in self.remotes.values() if each.is_hand and each.id in machine.remotes_lost)
        dead = self.condition(machine).dead.union(lost_hands)
        return sum(
            load for spot, load in zip(weapon.spots, self.loads(machine, weapon), strict=True) if spot not in dead
        )

    def rounds_aboard(self, machine: Machine, weapon: Weapon) -> int:
        return max(0, weapon.capacity - machine.fired.get(weapon.id, 0))

    def loads(self, machine: Machine, weapon: Weapon) -> list[int]:
        """The rounds left in each mount."""
        total, fired = machine.fired.get(weapon.id, 0), machine.fired_by_mount.get(weapon.id, ())
        if (len(fired), sum(fired)) != (weapon.mounts, total):
            # A correction or another form has changed the total, which is then spread evenly.
            fired = tuple((total + mount) // weapon.mounts for mount in range(weapon.mounts))
        return [max(0, weapon.ammunition - each) for each in fired]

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

    def can_hold(self, arm: str, item: str) -> bool:
        return arm in self.arms and item in self.held

    def limbs(self, machine: Machine) -> frozenset[str]:
        """The parts that can hold and strike. An arm whose hand beam is away has no hand."""
        limbs = self.condition(machine).limbs
        if not self.remotes:
            return limbs
        return limbs - {spot.partition(".")[0] for spot in self._vacant_spots(machine)}.intersection(self.arms)

    def _vacant_spots(self, machine: Machine) -> set[str]:
        away = (*machine.remotes, *machine.remotes_lost)
        return {each.spot for each in self.remotes.values() if each.is_hand and each.id in away}

    def walk(self, machine: Machine) -> int:
        """Movement points on the ground, in proportion to the legs that work (base-13)."""
        legs, points = {part.id for part in self.unit.parts if part.kind == "leg"}, self.unit.walk
        if not legs:
            return points or 0
        whole = self._tables.ground.walk if points is None else points
        return whole * len(legs & self.condition(machine).limbs) // len(legs)

    def gun(self, weapon: Weapon) -> Weapon:
        """The gun that fires: the weapon itself or, for a mode of fire, the weapon that it is a mode of."""
        return self.weapons[weapon.mode_of] if weapon.mode_of else weapon

    def weapons_in(self, spot: str) -> list[Weapon]:
        return [weapon for weapon in self.unit.weapons if spot in weapon.spots]

    def is_spent(self, machine: Machine, weapon: Weapon, spot: str) -> bool:
        """Whether the weapon has no rounds in one of its spots."""
        if weapon.is_paired and weapon.id not in machine.dropped:
            return not any(
                load for at, load in zip(weapon.spots, self.loads(machine, weapon), strict=True) if at == spot
            )
        return weapon.id in machine.dropped or not self.rounds(machine, weapon)

    def arm_holding(self, machine: Machine, weapon: str) -> str | None:
        """The arm that holds a weapon. None if no arm does, or if the arm or the weapon is broken."""
        if held_key(weapon) in self.condition(machine).destroyed:
            return None
        return next((arm for arm, item in machine.hands.items() if item == weapon and arm in self.limbs(machine)), None)

    def free_hands(self, machine: Machine) -> list[str]:
        limbs = self.limbs(machine)
        return [arm for arm in self.arms if arm in limbs and arm not in machine.hands]

    def stowed(self, machine: Machine) -> list[str]:
        destroyed, gone = self.condition(machine).destroyed, (*machine.dropped, *machine.hands.values())
        return [name for name in self.held if name not in gone and held_key(name) not in destroyed]

    def mounts(self, machine: Machine, weapon: Weapon) -> list[str]:
        """The arc of each mount that can fire from the machine itself."""
        if weapon.id in machine.dropped or (weapon.remote and weapon.remote.kind != "hand"):
            return []
        if weapon.mode_of:
            arcs_of_gun = self.mounts(machine, self.gun(weapon))[: weapon.mounts]
            return [weapon.arc[0] if weapon.arc else arc for arc in arcs_of_gun]
        if weapon.held:
            arm = self.arm_holding(machine, weapon.id)
            own_arc = arm if arm in self._tables.arcs else "forward"
            return [weapon.arc[0] if weapon.arc else own_arc] * weapon.mounts if arm else []
        return list(self._fixed_mounts(machine, weapon).values())

    def loaded_mounts(self, machine: Machine, weapon: Weapon) -> dict[int, str]:
        """The arc of each mount that can fire, by its number, leaving out an empty gun of a pair."""
        mounts = self.mounts(machine, weapon)
        if not (mounts and weapon.is_paired):
            return dict(enumerate(mounts))
        loads = self.loads(machine, weapon)
        return {mount: arc for mount, arc in self._fixed_mounts(machine, weapon).items() if loads[mount]}

    def _fixed_mounts(self, machine: Machine, weapon: Weapon) -> dict[int, str]:
        dead, arcs, spots = self.condition(machine).dead, weapon.arc or ("forward",), weapon.spots
        if weapon.remote:
            dead |= self._vacant_spots(machine)
        return {
            mount: arcs[mount % len(arcs)] for mount in range(weapon.mounts) if spots[mount % len(spots)] not in dead
        }

    def limbs_for(self, machine: Machine, method: Method) -> list[str]:
        if method.held:
            arm = self.arm_holding(machine, method.id)
            return [arm] if arm else []
        working = () if method.id in machine.dropped else self.limbs(machine)
        return [limb for limb in method.limbs if limb in working]

    def shield(self, machine: Machine) -> Shield | None:
        """The unit's shield, if it has one that still works."""
        shield, dead = self.unit.shield, self.condition(machine).dead
        return shield if shield and SHIELD not in dead and shield.spot not in dead else None
