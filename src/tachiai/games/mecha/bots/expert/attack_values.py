"""The harm to be expected from one machine's planned attack on another, once both have moved."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.hit_values import HitValues
from tachiai.games.mecha.content.values import Side
from tachiai.games.mecha.rules.attack_numbers import (
    Solution,
    at_hexes,
    hit_at,
    is_dazzling,
    rounds_of,
    solution,
    to_hit,
    to_strike,
)
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dazzle_beams import would_dazzle
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import Need
from tachiai.games.mecha.rules.orders import Fire, Melee, Shot
from tachiai.games.mecha.rules.phases.parries import guards
from tachiai.games.mecha.rules.remotes.control import muzzle
from tachiai.games.mecha.rules.remotes.placement import reaction_limits, shift_limits
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade, to_parry, to_spot

BLOCKED = 0.1
"""What a hit on the shield is worth, beside one on the machine."""
STILL_THERE = 0.5
"""The chance of reaching an enemy that makes a reaction move of its own."""
WHOLE_SUPPLY = 5.0
"""What all of a weapon's ammunition is worth. Each round that is fired costs its share."""


class AttackValues:
    def __init__(self, field: Battlefield) -> None:
        self.field, self.hits = field, HitValues(field)

    def worth(self, attacker: Machine, victim: Machine) -> float:
        """An attack's expected harm, less its ammunition's worth. The rules have filled in the attacker's plan."""
        fire, strike = attacker.plan.fire, attacker.plan.strike
        firing = self._of_fire(attacker, fire, victim) if fire and not is_dazzling(self.field, attacker) else 0.0
        worth = firing + (self._of_melee(attacker, strike, victim) if strike else 0.0)
        if not worth or (at_hexes(self.field, fire) and not strike):
            return worth
        return worth * self._spotting(attacker, victim)

    def dazzling(self, attacker: Machine, victim: Machine) -> float:
        """The chance that the victim is dazzled."""
        works = is_dazzling(self.field, attacker) and would_dazzle(self.field, attacker, victim)
        return self._spotting(attacker, victim) if works else 0.0

    def _spotting(self, attacker: Machine, victim: Machine) -> float:
        is_tracked = victim.id in attacker.spotted and self.field.has("mecha-11-4")
        if not (is_tracked or attacker.plan.spot) or not self.field.sees(attacker, victim):
            return 0.0
        return to_spot(self.field, attacker, victim).chance

    def _of_fire(self, attacker: Machine, fire: Fire, victim: Machine) -> float:
        field, hardware, total = self.field, self.field.hardware(attacker), 0.0
        weapon = hardware.weapons[fire.weapon]
        supply = hardware.rounds(attacker, weapon) + weapon.capacity * hardware.magazines(attacker, weapon)
        solved, per_round = None, 0.0
        for index, shot in enumerate(fire.shots):
            if fire.remote or not index:
                solved, source = self._aim(attacker, fire, shot, victim)
                per_round = self._of_a_round(source, fire, solved, victim) if solved else 0.0
            if solved:
                rounds = rounds_of(field, attacker, fire, shot)
                need = to_hit(field, attacker, fire, shot, solved, rounds, victim)
                total += per_round * self._landing(need, 1 if solved.half_a_pair else rounds)
                total -= WHOLE_SUPPLY * rounds / (supply + 2)
        return total

    def _aim(self, attacker: Machine, fire: Fire, shot: Shot, victim: Machine) -> tuple[Solution | None, Machine]:
        """A shot's solution and where it comes from. A remote weapon that can still move is taken to close in."""
        field = self.field
        limits = reaction_limits(field, attacker) | shift_limits(field, attacker) if fire.remote else {}
        if not shot.remote or shot.remote not in limits:
            source = muzzle(attacker, shot)
            return solution(field, source, fire, victim), source
        limit, weapon = limits[shot.remote], field.hardware(attacker).remotes[shot.remote].weapon
        hit, power = hit_at(field, weapon, max(1, hexes.distance(limit.centre, victim.hex) - limit.radius))
        return Solution(hit, power, half_a_pair=False) if hit else None, replace(attacker, hex=limit.centre)

    def _of_a_round(self, source: Machine, fire: Fire, solved: Solution, victim: Machine) -> float:
        field, side = self.field, self.field.side_facing(victim, source)
        weapon, unit, power = field.hardware(source).weapons[fire.weapon], field.unit(victim), solved.power
        if weapon.beam and unit.barrier and unit.barrier.spot not in field.condition(victim).dead:
            power -= unit.barrier.strength or field.tables.special.barrier
        if victim.fainted:
            through = 1.0
        elif victim.plan.shield and unit.shield:
            through = 1 - (1 - BLOCKED) * to_block(field, victim, unit.shield, side).chance
        else:
            through = 1 - to_evade(field, victim, side).chance
        return through * self.hits.of_a_hit(victim, side, power, weapon.destruction) if power > 0 else 0.0

    def _landing(self, need: Need, rounds: int) -> float:
        table = self.field.tables.fire
        margins = range(table.extra_hit, rounds * table.extra_hit, table.extra_hit)
        return need.chance + sum(chance_of(table, need.number - margin) for margin in margins)

    def _of_melee(self, attacker: Machine, melee: Melee, victim: Machine) -> float:
        field, plan = self.field, attacker.plan
        method = field.hardware(attacker).methods[melee.method]
        reach = field.tables.melee.reaches[method.reach]
        steps = max(0, field.range(attacker, victim) - reach.range)
        bearing = hexes.toward(attacker.hex, victim.hex)
        turns = 0 if field.in_arc(attacker, victim.hex, reach.arc) else hexes.turns_between(attacker.facing, bearing)
        if steps + turns > plan.reaction or abs(attacker.altitude - victim.altitude) > reach.range:
            return 0.0
        side = field.side_facing(victim, attacker)
        lands = to_strike(field, attacker, melee, victim).chance * (1 - self._warding(victim, side, melee))
        lands *= STILL_THERE if steps and victim.plan.reaction else 1
        return melee.blows * lands * self.hits.of_a_hit(victim, side, method.power, method.destruction)

    def _warding(self, victim: Machine, side: Side, melee: Melee) -> float:
        if victim.fainted:
            return 0.0
        parries = (
            to_parry(self.field, victim, side, melee.stance, *each, False) for each in guards(self.field, victim)
        )
        return max(need.chance for need in (to_evade(self.field, victim, side), *parries))
