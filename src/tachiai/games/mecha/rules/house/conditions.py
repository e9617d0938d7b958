"""Whether a house modifier applies, and what it measures (base-16)."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.callings import is_any_of, meaning_of
from tachiai.games.mecha.content.modifiers import HouseModifier, Party, Span, Surroundings, WeaponKind
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.house.circumstances import Attack, Circumstances
from tachiai.games.mecha.rules.state import Machine


class Facts:
    """The circumstances of one test, measured once for all its modifiers."""

    __slots__ = ("attack", "field", "other", "own", "range", "relative_speed", "side")

    def __init__(self, field: Battlefield, given: Circumstances) -> None:
        self.field, self.own, self.side, self.attack = field, given.own, given.side, given.attack
        self.other = given.other if isinstance(given.other, Machine) else None
        self.range = None if given.other is None else field.range(given.own, given.other)
        closing = given.closing or (self.other and hexes.minus(given.own.inertia, self.other.inertia))
        self.relative_speed = hexes.length(closing) if closing and not field.on_ground else None

    def meet(self, modifier: HouseModifier) -> bool:
        return (
            (not modifier.side or self.side in modifier.side)
            and _is_within(modifier.range, self.range)
            and _is_within(modifier.relative_speed, self.relative_speed)
            and self._attack_meets(modifier)
            and self._machine_meets(modifier.own, self.own)
            and self._machine_meets(modifier.other, self.other)
        )

    def measured(self, modifier: HouseModifier) -> int | None:
        """What a modifier that is met goes `by` or `per`, or None if there is no such thing here."""
        match modifier.measure:
            case "range":
                return self.range
            case "relative_speed":
                return self.relative_speed
            case "own_speed":
                return self._speed(self.own)
            case "other_speed":
                return self._speed(self.other) if self.other else None
            case "own_ability":
                return self._ability(self.own, modifier.own)
            case "other_ability":
                return self._ability(self.other, modifier.other)
        return None

    def _attack_meets(self, modifier: HouseModifier) -> bool:
        if not (modifier.weapon or modifier.weapon_kind or modifier.stance):
            return True
        attack = self.attack
        if attack is None or (modifier.stance and attack.stance not in modifier.stance):
            return False
        weapon = self.field.hardware(attack.attacker).armament[attack.weapon]
        if modifier.weapon and not is_any_of(modifier.weapon, weapon.id, weapon.name):
            return False
        return not modifier.weapon_kind or not kinds_of(self.field, attack).isdisjoint(modifier.weapon_kind)

    def _machine_meets(self, party: Party | None, machine: Machine | None) -> bool:
        if party is None or machine is None:
            return party is None
        field, entrant = self.field, self.field.entrants[machine.id]
        first_form = field.first_form(machine.id).unit
        return (
            (not party.form or machine.form in party.form)
            and (not party.terrain or surroundings_of(field, machine) in party.terrain)
            and (not party.speed or _is_within(party.speed, self._speed(machine)))
            and (not party.ability or self._ability(machine, party) is not None)
            and (not party.pilot or is_any_of(party.pilot, entrant.pilot, field.pilot(machine).name))
            and (not party.unit or is_any_of(party.unit, entrant.unit, first_form.name, field.unit(machine).name))
        )

    def _speed(self, machine: Machine) -> int | None:
        """The length of its inertia. On the ground there is none (base-13)."""
        return None if self.field.on_ground else hexes.length(machine.inertia)

    def _ability(self, machine: Machine | None, party: Party | None) -> int | None:
        return self.field.abilities[machine.id].get(meaning_of(party.ability)) if machine and party else None


def _is_within(span: Span | None, number: int | None) -> bool:
    return span is None or (number is not None and span.holds(number))


def surroundings_of(field: Battlefield, machine: Machine) -> Surroundings:
    if not field.on_ground:
        return "space"
    if field.is_airborne(machine):
        return "air"
    return "roof" if machine.altitude else field.land.terrain(machine.hex)


def kinds_of(field: Battlefield, attack: Attack) -> set[WeaponKind]:
    armament = field.hardware(attack.attacker).armament
    weapon = armament[attack.weapon]
    if not isinstance(weapon, Weapon):
        return {"melee", weapon.kind or "melee", "held" if weapon.held else "mounted"}
    kinds: set[WeaponKind] = {"gun", "beam" if weapon.beam else "solid"}
    if weapon.circled:
        kinds.add("missile")
    if attack.is_remote:
        return kinds | {"remote"}
    return kinds | {"held" if armament[weapon.mode_of or weapon.id].held else "mounted"}
