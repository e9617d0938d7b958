"""What a place is worth to `steady`: the harm that it could do from there, less the harm that could reach it."""

import random

from msgspec import Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.firepower import Firepower, Rated, exposure
from tachiai.games.mecha.bots.forecast import Forecast, chance_in_arc, chance_within
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import shelter

CAUTION = 0.4
"""What a point of damage taken counts for, beside one that is dealt."""
WHIM = 0.3
NEXT_TURN = 0.3
PER_HEX_OFF_RANGE = 0.2
PER_HEX_OF_PARTING = 0.5
OUT_OF_SIGHT = 0.8
"""What it costs to lose sight of the enemy, and so its tracking."""
LIKELIEST_FACING = 0.7
LONGEST_REACTION = 4
USUAL_REACTION = 2
USUAL_EVASION = 2


class Tactics:
    """One machine's view of its fight with its quarry, for one turn. A quarry that is a building has no `threat`."""

    def __init__(
        self, field: Battlefield, own: Firepower, quarry: Forecast, threat: Firepower | None, chance: random.Random
    ) -> None:
        self.field, self.own, self.quarry, self.threat, self.chance = field, own, quarry, threat, chance
        self.mark = quarry.machine.hex
        self.thrust = ThrustSupply(field, own.attacker).ordinary
        self.sides = tuple(field.tables.sides.on(side) for side in SIDES)
        self.its_exposure = exposure(field, quarry.machine, min(quarry.thrust, USUAL_EVASION)) if threat else (1.0,) * 4
        self._exposures: dict[int, tuple[float, ...]] = {}
        self._head_on: dict[int, float] = {}
        self._its_shelter = shelter(field, quarry.machine).hit
        self.best_range = max(field.tables.fire.ranges, key=self.head_on)

    def own_exposure(self, spare: int) -> tuple[float, ...]:
        evasion = max(0, min(spare, USUAL_EVASION))
        if evasion not in self._exposures:
            self._exposures[evasion] = exposure(self.field, self.own.attacker, evasion)
        return self._exposures[evasion]

    def head_on(self, distance: int) -> float:
        """What it is worth to trade attacks face to face at a range. With nothing to trade, the nearer the better."""
        if distance not in self._head_on:
            ahead = (0, -max(1, distance))
            attack = self._best_attack(ahead, max(1, distance), 0, self.thrust - USUAL_REACTION)
            dealt = attack.worth * chance_in_arc(ahead, self.quarry.spread, 1, attack.arc) if attack else 0.0
            dealt *= self.its_exposure[0]
            taken = _strongest(self.threat, max(1, distance), min(self.quarry.thrust, USUAL_REACTION))
            taken *= self.own_exposure(self.thrust)[0]
            self._head_on[distance] = dealt - CAUTION * taken if dealt else -taken - distance / 100
        return self._head_on[distance]

    def prospect(self, there: Machine, thrust: int) -> "Position":
        field, enemy = self.field, self.quarry.machine
        toward = hexes.offset(there.hex, self.mark)
        distance = max(1, hexes.length(toward), abs(there.altitude - enemy.altitude))
        parting = hexes.minus(enemy.inertia, there.inertia)
        later = hexes.plus(toward, parting)
        # A machine that flies past its enemy has to turn right round, and to stop, before it can fight on.
        passes = hexes.length(parting) > distance and hexes.length(later) < hexes.length(parting) + distance - 1
        next_turn = 0 if passes else hexes.length(later)
        standing = NEXT_TURN * max(0, self.head_on(next_turn)) + WHIM * self.chance.random()
        standing -= PER_HEX_OF_PARTING * max(0, hexes.length(parting) - max(1, distance - self.best_range))
        standing -= PER_HEX_OFF_RANGE * (abs(distance - self.best_range) + abs(next_turn - self.best_range) / 2)
        speed = field.tables.fire.by_speed.at(hexes.length(parting))
        attack = self._best_attack(toward, distance, speed + self._its_shelter, self.thrust - thrust)
        dealt = attack.worth * self.unguarded(toward) if attack else 0.0
        taken = self.incoming(there, toward, distance, speed)
        least_taken = taken * min(self.own_exposure(self.thrust))
        at_best = standing + max(dealt - CAUTION * least_taken, -OUT_OF_SIGHT)
        return Position(self, there, toward, standing, dealt, attack.arc if attack else (), taken, at_best)

    def _best_attack(self, toward: Vector, distance: int, modifier: int, spare: int) -> Rated | None:
        best = self.own.best_gun(distance, modifier)
        for reach, blow in self.own.blows.items():
            if blow.worth > (best.worth if best else 0):
                worth = blow.worth * self.chance_to_reach(toward, distance, reach + min(spare, LONGEST_REACTION))
                best = Rated(worth, blow.option, blow.arc) if worth > (best.worth if best else 0) else best
        return best

    def chance_to_reach(self, toward: Vector, distance: int, reach: int) -> float:
        """The chance that the enemy ends its move within so many hexes."""
        if distance > reach + self.quarry.spread or distance > max(reach, hexes.length(toward)):
            return 0.0
        return chance_within(toward, self.quarry.spread, reach)

    def _chance_at(self, toward: Vector, hours: tuple[int, ...]) -> float:
        """The chance that the enemy has the machine at one of these hours."""
        quarry, back = self.quarry, (-toward[0], -toward[1])
        likeliest = chance_in_arc(back, quarry.spread, quarry.machine.facing, hours)
        if quarry.other_facing == quarry.machine.facing:
            return likeliest
        other = chance_in_arc(back, quarry.spread, quarry.other_facing, hours)
        return LIKELIEST_FACING * likeliest + (1 - LIKELIEST_FACING) * other

    def unguarded(self, toward: Vector) -> float:
        """The share of hits that will get past the enemy's defence, by the side that it is likely to show."""
        front = self._chance_at(toward, self.sides[0])
        if front > 0.99:
            return self.its_exposure[0]
        others = zip(self.sides[1:], self.its_exposure[1:], strict=True)
        return front * self.its_exposure[0] + sum(self._chance_at(toward, hours) * share for hours, share in others)

    def incoming(self, there: Machine, toward: Vector, distance: int, speed: int) -> float:
        """The damage that the enemy could be expected to do, given sight and before any defence."""
        if self.threat is None:
            return 0.0
        gun = self.threat.best_gun(distance, speed + shelter(self.field, there).hit)
        worst = gun.worth * self._chance_at(toward, gun.arc) if gun else 0.0
        closing = min(self.quarry.thrust, USUAL_REACTION)
        for reach, blow in self.threat.blows.items():
            if distance <= reach + closing and blow.worth > worst:
                worst = max(worst, blow.worth * self._chance_at(toward, blow.arc))
        return worst


class Position(Struct, frozen=True):
    """One place where the move could end, rated as far as can be done without a facing or a line of sight."""

    tactics: Tactics
    there: Machine
    toward: Vector
    standing: float
    """What the place is worth for the turns to come."""
    dealt: float
    arc: tuple[int, ...]
    taken: float
    at_best: float

    def facing(self, facing: int, thrust: int) -> float:
        tactics, spread = self.tactics, self.tactics.quarry.spread
        if not tactics.field.sees(self.there, tactics.quarry.machine):
            return self.standing - OUT_OF_SIGHT
        shown = (chance_in_arc(self.toward, spread, facing, hours) for hours in tactics.sides)
        shares = zip(shown, tactics.own_exposure(tactics.thrust - thrust), strict=True)
        taken = self.taken * sum(chance * share for chance, share in shares)
        return self.standing + self.dealt * chance_in_arc(self.toward, spread, facing, self.arc) - CAUTION * taken


def _strongest(firepower: Firepower | None, distance: int, closing: int) -> float:
    if firepower is None:
        return 0.0
    gun = firepower.best_gun(distance)
    blows = (blow.worth for reach, blow in firepower.blows.items() if distance <= reach + closing)
    return max((gun.worth if gun else 0.0, *blows))
