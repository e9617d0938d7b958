"""Roughly what one machine can do to another in a turn: quickly enough to ask it of every hex within a move."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.bots.attacks import AttackOption, attack_options, worth_of
from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan, Points
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade

ALL_ROUND = tuple(range(1, 13))
PATIENCE = 2
"""The turns for which an attack may come to nothing before it is trusted less."""
TRUST_KEPT = 0.6
"""In each such turn after that."""
LEAST_TRUST = 0.05
SHIELD_SAVES = 0.7
"""What a blocked hit saves, beside one that is evaded, since it wears the shield away."""


class Rated(Struct, frozen=True):
    worth: float
    """The damage to be expected, before the victim's defence."""
    option: AttackOption
    arc: tuple[int, ...]


class Firepower:
    def __init__(self, field: Battlefield, attacker: Machine, actions: int, victim: Machine) -> None:
        self.field, self.attacker, self.victim = field, attacker, victim
        hardware = field.hardware(victim)
        parts = [hardware.parts[name] for name in hardware.unit.hit_table.front]
        self._armour = round(sum(part.armour for part in parts) / len(parts))
        barrier = hardware.unit.barrier
        is_up = barrier is not None and barrier.spot not in hardware.condition(victim).dead
        self._barrier = (barrier.strength or field.tables.special.barrier) if barrier and is_up else 0
        self._steady = hardware.unit.size + field.condition(attacker).hit
        self.options = [each for each in attack_options(field, attacker, actions) if not self._is_useless(each)]
        self._guns = [each for each in self.options if isinstance(each.weapon, Weapon)]
        self._best_guns: dict[tuple[int, int], Rated | None] = {}
        self.blows = self._best_blows()
        """The best melee attack of each reach, by its range."""

    def _is_useless(self, option: AttackOption) -> bool:
        return self.victim.dazzle_proof and isinstance(option.weapon, Weapon) and option.weapon.dazzle

    def armour_against(self, weapon: Weapon | Method) -> int:
        return self._armour + (self._barrier if isinstance(weapon, Weapon) and weapon.beam else 0)

    def trust(self, option: AttackOption) -> float:
        """How far an attack is believed in. Less and less, once it has come to nothing for some turns."""
        turns = self.attacker.in_vain.get(option.weapon.id, 0)
        return max(LEAST_TRUST, TRUST_KEPT ** max(0, turns - PATIENCE))

    def worth(self, option: AttackOption, distance: int, modifier: int = 0) -> float:
        pilot = self.field.pilot(self.attacker)
        modifier += self._steady + (pilot.shooting if isinstance(option.weapon, Weapon) else pilot.fighting)
        return worth_of(self.field, option, distance, self.armour_against(option.weapon), modifier)

    def best_gun(self, distance: int, modifier: int = 0) -> Rated | None:
        if (distance, modifier) not in self._best_guns:
            worths = [self.worth(each, distance, modifier) * self.trust(each) for each in self._guns]
            best = self._guns[worths.index(max(worths))] if any(worths) else None
            self._best_guns[distance, modifier] = best and Rated(max(worths), best, self.arc_of(best))
        return self._best_guns[distance, modifier]

    def _best_blows(self) -> dict[int, Rated]:
        best: dict[int, Rated] = {}
        for option in self.options:
            if isinstance(option.weapon, Method):
                reach = self.field.tables.melee.reaches[option.weapon.reach].range
                worth = self.worth(option, reach) * self.trust(option)
                if worth > (best[reach].worth if reach in best else 0):
                    best[reach] = Rated(worth, option, self.arc_of(option))
        return best

    def arc_of(self, option: AttackOption) -> tuple[int, ...]:
        tables, weapon = self.field.tables, option.weapon
        if option.plan.fire and option.plan.fire.remote:
            return ALL_ROUND
        if isinstance(weapon, Method):
            return tables.arcs[tables.melee.reaches[weapon.reach].arc]
        return tables.arcs[tables.special.dazzle_arc] if weapon.dazzle else option.arc


def exposure(field: Battlefield, machine: Machine, evasion: int) -> tuple[float, ...]:
    """For each of SIDES, the share of hits that get past a defence that has most of the pilot's PP."""
    if machine.fainted:
        return (1.0,) * len(SIDES)
    points = field.points(machine)
    wary = replace(machine, plan=Plan(evasion=evasion, pp=Points(defence=points - points // 4)))
    evades = [to_evade(field, wary, side).chance for side in SIDES]
    if shield := field.hardware(machine).shield(machine):
        blocks = [SHIELD_SAVES * to_block(field, wary, shield, side).chance for side in SIDES]
        evades = max(evades, blocks, key=lambda chances: chances[SIDES.index("front")])
    return tuple(1 - chance for chance in evades)
