"""The harm to be expected from one machine's planned attack on another, from where both stand.

A search asks the same few questions very often, so each answer is kept under all that it depends on.
"""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import damage_of
from tachiai.games.mecha.bots.expert.guards import BLOCKED, Defence, best_defence
from tachiai.games.mecha.bots.expert.hit_values import HitValues, Impact
from tachiai.games.mecha.bots.expert.impacts import harm_of_impact
from tachiai.games.mecha.bots.firepower import barrier_of
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.content.values import Side
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import (
    Solution,
    at_hexes,
    hit_at,
    rounds_of,
    solution,
    to_hit,
    to_strike,
)
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Need
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import chance_with
from tachiai.games.mecha.rules.orders import Fire, Melee, Shot
from tachiai.games.mecha.rules.remotes.control import muzzle
from tachiai.games.mecha.rules.remotes.placement import MoveLimit, reaction_limits, shift_limits
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade, to_spot

WHOLE_SUPPLY = 5.0
"""What all of a weapon's ammunition is worth. Each round that is fired costs its share."""


class Sighting(NamedTuple):
    """How two machines stand to each other."""

    range: int
    hour: int
    """The victim's bearing from the attacker."""
    side: Side
    """The side of the victim that is struck."""
    in_sight: bool
    speed: int
    ground: Hashable
    """The terrain of both, and their altitudes."""
    motion: Hashable
    """The inertia of both, where a rules file has modifiers that may look at it."""


class Volley(NamedTuple):
    """The shots that come from one place."""

    landing: float
    """How many rounds are expected to be on target."""
    impact: Impact
    side: Side
    cost: float
    muzzle: Machine | None
    """Where a remote weapon fires from."""


class AttackValue(NamedTuple):
    harm: float = 0.0
    cost: float = 0.0
    """The worth of the ammunition."""
    recoil: float = 0.0
    """The harm that a rammer does to itself."""


NOTHING = AttackValue()


class AttackValues:
    def __init__(self, field: Battlefield) -> None:
        self.field, self.hits = field, HitValues(field)
        self._sightings: dict[Hashable, Sighting] = {}
        self._volleys: dict[Hashable, list[Volley]] = {}
        self._bearing: dict[Hashable, bool] = {}
        self._defences: dict[Hashable, Defence] = {}
        self._chances: dict[Hashable, float] = {}

    def of(self, attacker: Machine, victim: Machine) -> AttackValue:
        """The attack once it is declared, and every move is made. The rules have filled in the attacker's plan."""
        fire, strike = attacker.plan.fire, attacker.plan.strike
        if not (fire or strike):
            return NOTHING
        seen = self.sighting(attacker, victim)
        blows = self._of_melee(attacker, strike, victim, seen) if strike else NOTHING
        if not fire:
            return blows
        weapon, harm, cost = self.field.hardware(attacker).weapons[fire.weapon], blows.harm, 0.0
        for volley in self._volleys_of(attacker, fire, victim, seen) if not weapon.dazzle else ():
            harm += volley.landing * self._of_a_round(volley.muzzle or attacker, weapon, volley, victim, seen)
            cost += volley.cost
        return AttackValue(harm, cost, blows.recoil)

    def declaring(self, attacker: Machine, victim: Machine) -> float:
        """The chance that the attack can be declared."""
        plan = attacker.plan
        return 1.0 if at_hexes(self.field, plan.fire) and not plan.strike else self.spotting(attacker, victim)

    def spotting(self, attacker: Machine, victim: Machine) -> float:
        plan, seen, is_tracked = attacker.plan, self.sighting(attacker, victim), victim.id in attacker.spotted
        if not seen.in_sight or not (plan.spot or (is_tracked and self.field.has("mecha-11-4"))):
            return 0.0
        looking = plan.spot_direction and (plan.spot_direction - attacker.facing) % 6 + 1
        key = "spot", _pair(attacker, victim), seen, is_tracked, plan.pp and plan.pp.spot, looking
        if key not in self._chances:
            self._chances[key] = to_spot(self.field, attacker, victim).chance
        return self._chances[key]

    def damage_to_building(self, attacker: Machine, place: Hex) -> float:
        field, fire = self.field, attacker.plan.fire
        if fire is None:
            return 0.0
        weapon, armour, total = field.hardware(attacker).weapons[fire.weapon], field.tables.ground.buildings.armour, 0.0
        for shot in fire.shots:
            if solved := solution(field, source := muzzle(attacker, shot), fire, place):
                rounds = rounds_of(field, attacker, fire, shot)
                landing = self._landing(to_hit(field, source, fire, shot, solved, rounds, place), rounds)
                total += landing * damage_of(field, solved.power - armour) * weapon.destruction
        return total

    def sighting(self, attacker: Machine, victim: Machine) -> Sighting:
        key = attacker.hex, attacker.altitude, attacker.facing, attacker.inertia
        both = key, victim.hex, victim.altitude, victim.facing, victim.inertia
        if (seen := self._sightings.get(both)) is None:
            seen = self._sightings[both] = self._sight(attacker, victim)
        return seen

    def _sight(self, attacker: Machine, victim: Machine) -> Sighting:
        field, toward = self.field, hexes.offset(attacker.hex, victim.hex)
        ground = field.on_ground and tuple((field.land.terrain(each.hex), each.altitude) for each in (attacker, victim))
        return Sighting(
            field.range(attacker, victim) if field.on_ground else hexes.length(toward),
            hexes.hour_of(toward, attacker.facing),
            field.side_toward(victim, (-toward[0], -toward[1])),
            field.sees(attacker, victim),
            field.tables.fire.by_speed.at(hexes.length(hexes.minus(attacker.inertia, victim.inertia))),
            ground,
            bool(field.modifiers) and (attacker.inertia, victim.inertia),
        )

    def _volleys_of(self, attacker: Machine, fire: Fire, victim: Machine, seen: Sighting) -> list[Volley]:
        if not (fire.remote or (seen.in_sight and self._bears(attacker, fire, victim, seen))):
            return []
        drones = fire.remote and (attacker.hex, victim.hex, victim.facing, victim.inertia, *attacker.remotes.values())
        key = _pair(attacker, victim), seen, fire, attacker.plan.fire_points, drones, *attacker.hands.items()
        if key not in self._volleys:
            self._volleys[key] = self._work_out_volleys(attacker, fire, victim)
        return self._volleys[key]

    def _bears(self, attacker: Machine, fire: Fire, victim: Machine, seen: Sighting) -> bool:
        """Whether a victim that is in sight is in the gun's range and arc."""
        key = attacker.id, attacker.form, fire.weapon, seen.range, seen.hour, *attacker.hands.items()
        if key not in self._bearing:
            self._bearing[key] = solution(self.field, attacker, fire, victim) is not None
        return self._bearing[key]

    def _work_out_volleys(self, attacker: Machine, fire: Fire, victim: Machine) -> list[Volley]:
        field, hardware, volleys = self.field, self.field.hardware(attacker), []
        weapon = hardware.weapons[fire.weapon]
        limits = reaction_limits(field, attacker) | shift_limits(field, attacker) if fire.remote else {}
        for shot in dict.fromkeys(fire.shots):
            solved, source = self._aim(attacker, fire, shot, victim, limits.get(shot.remote or ""))
            if solved:
                rounds, count = rounds_of(field, attacker, fire, shot), fire.shots.count(shot)
                need = to_hit(field, source, fire, shot, solved, rounds, victim)
                landing = count * self._landing(need, 1 if solved.half_a_pair else rounds)
                supply = hardware.rounds(attacker, weapon) + weapon.capacity * hardware.magazines(attacker, weapon)
                cost = WHOLE_SUPPLY * count * rounds / (supply + 2)
                attack = Attack(source, weapon.id, is_remote=bool(fire.remote))
                impact = Impact(solved.power, weapon.destruction).under_house_rules(field, attack, victim)
                side = field.side_facing(victim, source)
                volleys.append(Volley(landing, impact, side, cost, source if fire.remote else None))
        return volleys

    def _aim(
        self, attacker: Machine, fire: Fire, shot: Shot, victim: Machine, limit: MoveLimit | None
    ) -> tuple[Solution | None, Machine]:
        """A shot's solution and where it comes from. A remote weapon that can still move closes in, from behind."""
        field = self.field
        if not (shot.remote and limit):
            source = muzzle(attacker, shot)
            return solution(field, source, fire, victim), source
        weapon = field.hardware(attacker).remotes[shot.remote].weapon
        hit, power = hit_at(field, weapon, max(1, hexes.distance(limit.centre, victim.hex) - limit.radius))
        behind = (hexes.shifted(victim.hex, hexes.STEPS[hexes.turned(victim.facing, turns)]) for turns in (3, 2, 4))
        source = replace(attacker, hex=next(filter(limit.reaches, behind), limit.centre), inertia=hexes.STILL)
        return Solution(hit, power, half_a_pair=False) if hit else None, source

    def _landing(self, need: Need, rounds: int) -> float:
        table = self.field.tables.fire
        margins = range(table.extra_hit, rounds * table.extra_hit, table.extra_hit)
        return need.chance + sum(
            chance_with(self.field, table, need.number - margin, need.modifiers) for margin in margins
        )

    def _of_a_round(self, source: Machine, weapon: Weapon, volley: Volley, victim: Machine, seen: Sighting) -> float:
        finer = seen.motion and (seen, source.id, source.form, weapon.id, volley.muzzle and (source.hex, victim.hex))
        key = "round", weapon.beam, volley.impact, volley.side, _defending(victim), finer
        if key not in self._chances:
            power = volley.impact.power - (barrier_of(self.field, victim) if weapon.beam else 0)
            harm = self.hits.of_a_hit(victim, volley.side, volley.impact._replace(power=power)) if power > 0 else 0.0
            attack = Attack(source, weapon.id, is_remote=volley.muzzle is not None)
            self._chances[key] = harm * self._getting_through(victim, volley.side, attack)
        return self._chances[key]

    def _getting_through(self, victim: Machine, side: Side, attack: Attack) -> float:
        field, shield = self.field, self.field.unit(victim).shield
        if victim.fainted:
            return 1.0
        if victim.plan.shield and shield:
            return 1 - (1 - BLOCKED) * to_block(field, victim, shield, side, attack).chance
        return 1.0 if victim.cover else 1 - to_evade(field, victim, side, attack).chance

    def _of_melee(self, attacker: Machine, melee: Melee, victim: Machine, seen: Sighting) -> AttackValue:
        field, method = self.field, self.field.hardware(attacker).methods[melee.method]
        reach = field.tables.melee.reaches[method.reach]
        if seen.range > reach.range or seen.hour not in field.tables.arcs[reach.arc] or not seen.in_sight:
            return NOTHING
        finer = seen.motion and seen
        striking = "strike", _pair(attacker, victim), melee, attacker.plan.points.hit, finer
        if striking not in self._chances:
            self._chances[striking] = to_strike(field, attacker, melee, victim).chance
        blow = attacker.id, attacker.form, melee.method, melee.stance, seen.side, finer
        defending = blow, _defending(victim), *victim.hands.items()
        if defending not in self._defences:
            self._defences[defending] = best_defence(self.hits, attacker, victim, method, melee.stance)
        on_target, defence = self._chances[striking], self._defences[defending]
        if method.kind != "ram":
            return AttackValue(melee.blows * on_target * defence.harm)
        recoil = harm_of_impact(self.hits, attacker, victim, prepared=field.has("mecha-9-5a"))
        return AttackValue(on_target * defence.harm, recoil=on_target * defence.contact * recoil)


def _pair(attacker: Machine, victim: Machine) -> Hashable:
    return attacker.id, attacker.form, attacker.dazzled, victim.id, victim.form, victim.id in attacker.spotted


def _defending(victim: Machine) -> Hashable:
    plan = victim.plan
    state = victim.id, victim.form, victim.dazzled, victim.stunned, victim.cover is None
    return state, plan.shield, plan.evasion, plan.pp and plan.pp.defence
