"""Roughly what one machine can do to another in a turn: quickly enough to ask it of every hex within a move."""

from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import AttackOption, attack_options, worth_of
from tachiai.games.mecha.bots.patience import trust_in
from tachiai.games.mecha.content.modifiers import Modified
from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import added_to
from tachiai.games.mecha.rules.orders import Plan, Points
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade

ALL_ROUND = tuple(range(1, 13))
SHIELD_SAVES = 0.7
"""What a blocked hit saves, beside one that is evaded, since it wears the shield away."""


class Rated(Struct, frozen=True):
    worth: float
    """The damage to be expected, before the victim's defence."""
    arc: tuple[int, ...]


class Firepower:
    def __init__(
        self, field: Battlefield, attacker: Machine, actions: int, victim: Machine, without: Container[str] = ()
    ) -> None:
        self.field, self.attacker, self.victim = field, attacker, victim
        options = attack_options(field, attacker, actions)
        self.options = [each for each in options if each.weapon.id not in without and not self._is_useless(each)]
        self.trust = trust_in(attacker, (each.weapon for each in self.options))
        self._armour, self._barrier = _usual_armour(field.hardware(victim)), barrier_of(field, victim)
        pilot, modifier = field.pilot(attacker), field.unit(victim).size + field.condition(attacker).hit
        self._shooting, self._fighting = modifier + pilot.shooting, modifier + pilot.fighting
        # Each gun is rated by its last option, which has the most shots.
        guns = {(each.weapon.id, each.outreach): each for each in self.options if isinstance(each.weapon, Weapon)}
        self._guns = [(each, self.arc_of(each)) for each in guns.values()]
        self._longest = field.tables.fire.ranges[-1] + max((each.outreach for each in guns.values()), default=0)
        self._best_guns: dict[tuple[int, int], Rated | None] = {}
        self.blows = self._best_blows()
        """The best melee attack of each reach, by its range."""

    def _is_useless(self, option: AttackOption) -> bool:
        return self.victim.dazzle_proof and isinstance(option.weapon, Weapon) and option.weapon.dazzle

    def armour_against(self, weapon: Weapon | Method) -> int:
        return self._armour + (self._barrier if isinstance(weapon, Weapon) and weapon.beam else 0)

    def worth(self, option: AttackOption, distance: int, modifier: int = 0) -> float:
        """The damage to be expected before the victim's defence, as far as the attack is still trusted."""
        weapon, armour = option.weapon, self.armour_against(option.weapon)
        modifier += self._shooting if isinstance(weapon, Weapon) else self._fighting
        if self.field.modifiers:
            modifier += self._house_modifier("fire" if isinstance(weapon, Weapon) else "melee", option, distance)
            armour -= self._house_modifier("power", option, distance)
        return self.trust[weapon.id] * worth_of(self.field, option, distance, armour, modifier)

    def _house_modifier(self, what: Modified, option: AttackOption, distance: int) -> int:
        """What a rules file adds to an attack that is made head on, from so far away."""
        if what not in self.field.modifiers:
            return 0
        (across, down), facing = hexes.STEPS[self.victim.facing], hexes.turned(self.victim.facing, 3)
        place = hexes.shifted(self.victim.hex, (across * distance, down * distance))
        attack = option.made_by(replace(self.attacker, hex=place, facing=facing))
        return added_to(self.field, what, attack, self.victim)

    @property
    def usual_attack(self) -> Attack | None:
        """The attack by which the victim's defences are judged: its first."""
        return self.options[0].made_by(self.attacker) if self.options else None

    def best_gun(self, distance: int, modifier: int = 0) -> Rated | None:
        if (distance, modifier) not in self._best_guns:
            best = None
            for option, arc in self._guns if distance <= self._longest else ():
                if (worth := self.worth(option, distance, modifier)) > (best.worth if best else 0):
                    best = Rated(worth, arc)
            self._best_guns[distance, modifier] = best
        return self._best_guns[distance, modifier]

    def _best_blows(self) -> dict[int, Rated]:
        best: dict[int, Rated] = {}
        for option in self.options:
            if isinstance(option.weapon, Method):
                reach = self.field.tables.melee.reaches[option.weapon.reach].range
                if (worth := self.worth(option, reach)) > (best[reach].worth if reach in best else 0):
                    best[reach] = Rated(worth, self.arc_of(option))
        return best

    def arc_of(self, option: AttackOption) -> tuple[int, ...]:
        tables, weapon = self.field.tables, option.weapon
        if option.plan.fire and option.plan.fire.remote:
            return ALL_ROUND
        if isinstance(weapon, Method):
            return tables.arcs[tables.melee.reaches[weapon.reach].arc]
        return tables.arcs[tables.special.dazzle_arc] if weapon.dazzle else option.arc


def _usual_armour(hardware: Hardware) -> int:
    parts = [hardware.parts[name] for name in hardware.unit.hit_table.front]
    return round(sum(part.armour for part in parts) / len(parts))


def barrier_of(field: Battlefield, machine: Machine) -> int:
    barrier = field.unit(machine).barrier
    if barrier is None or barrier.spot in field.condition(machine).dead:
        return 0
    return barrier.strength or field.tables.special.barrier


def exposure(field: Battlefield, machine: Machine, evasion: int, attack: Attack | None) -> tuple[float, ...]:
    """For each of SIDES, the share of hits that get past a defence that has most of the pilot's PP."""
    if machine.fainted:
        return (1.0,) * len(SIDES)
    points = field.points(machine)
    wary = replace(machine, plan=Plan(evasion=evasion, pp=Points(defence=points - points // 4)))
    shield, evading = field.hardware(machine).shield(machine), to_evade(field, wary, "front", attack).chance
    if shield and SHIELD_SAVES * to_block(field, wary, shield, "front", attack).chance > evading:
        return tuple(1 - SHIELD_SAVES * to_block(field, wary, shield, side, attack).chance for side in SIDES)
    return 1 - evading, *(1 - to_evade(field, wary, side, attack).chance for side in SIDES[1:])
