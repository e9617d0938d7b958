"""What a place is worth to `steady`: the harm that it could do from there, less the harm that could reach it."""

import random
from collections.abc import Iterable
from operator import mul

from msgspec import Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.firepower import Firepower, Rated, exposure
from tachiai.games.mecha.bots.forecast import Forecast, chance_in_arc, chance_within
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import shelter

CAUTION = 0.4
"""What a point of damage taken counts for, beside one that is dealt."""
WHIM = 0.3
NEXT_TURN = 0.3
A_DANGER = 0.4
"""The share of its greatest harm that a machine must be able to do at the range that it keeps."""
PER_HEX_OFF_RANGE = 0.2
PER_HEX_TOO_FAST = 0.5
"""For relative speed that would take it past its best range."""
OUT_OF_SIGHT = 0.8
"""What it costs to be out of sight where there would be a shot. Elsewhere, cover costs nothing."""
PER_SHELTER = 0.25
"""For each point by which the ground makes it harder to hit or to spot, in the turns to come."""
LONGEST_REACTION = 4
USUAL_REACTION = 2
USUAL_EVASION = 2


class Trade(Struct, frozen=True):
    """A turn of attacks, face to face."""

    dealt: float
    worth: float
    """What is dealt, less what is taken."""


class Tactics:
    """One machine's view of its fight with its quarry, for one turn. A quarry that is a building has no `threat`."""

    def __init__(
        self, field: Battlefield, own: Firepower, quarry: Forecast, threat: Firepower | None, chance: random.Random
    ) -> None:
        self.field, self.own, self.quarry, self.threat, self.chance = field, own, quarry, threat, chance
        self.mark = quarry.machine.hex
        self.victim = quarry.machine if threat else self.mark
        self.thrust = ThrustSupply(field, own.attacker).ordinary
        self.sides = tuple(field.tables.sides.on(side) for side in SIDES)
        self._its_exposure = self._exposure_to(own.usual_attack)
        self._exposures: dict[int, tuple[float, ...]] = {}
        self._trades: dict[int, Trade] = {}
        self._its_shelter = shelter(field, quarry.machine).hit
        self._least_exposure = min(self.own_exposure(self.thrust))
        self.best_range = self._best_range()

    def _exposure_to(self, attack: Attack | None) -> tuple[float, ...]:
        if self.threat is None:
            return (1.0,) * len(SIDES)
        return exposure(self.field, self.quarry.machine, min(self.quarry.thrust, USUAL_EVASION), attack)

    @property
    def its_attack(self) -> Attack | None:
        return self.threat.usual_attack if self.threat else None

    def own_exposure(self, spare: int) -> tuple[float, ...]:
        evasion = max(0, min(spare, USUAL_EVASION))
        if evasion not in self._exposures:
            self._exposures[evasion] = exposure(self.field, self.own.attacker, evasion, self.its_attack)
        return self._exposures[evasion]

    def _best_range(self) -> int:
        """The range of the best trade, among those at which it is a danger. With no weapon left, the longest."""
        trades = {distance: self._head_on(distance) for distance in self.field.tables.fire.ranges}
        enough = A_DANGER * max(trade.dealt for trade in trades.values())
        in_earnest = [distance for distance, trade in trades.items() if trade.dealt and trade.dealt >= enough]
        return max(in_earnest, key=lambda distance: trades[distance].worth, default=max(trades))

    def _head_on(self, distance: int) -> Trade:
        if distance not in self._trades:
            ahead = (0, -distance)
            attack = self._best_attack(ahead, distance, 0, self.thrust - USUAL_REACTION)
            dealt = attack.worth * chance_in_arc(ahead, self.quarry.spread, 1, attack.arc) if attack else 0.0
            dealt *= self._its_exposure[0]
            taken = _strongest(self.threat, distance, min(self.quarry.thrust, USUAL_REACTION)) * self._least_exposure
            self._trades[distance] = Trade(dealt, dealt - CAUTION * taken)
        return self._trades[distance]

    def prospect(self, there: Machine, thrust: int) -> "Position":
        enemy, toward = self.quarry.machine, hexes.offset(there.hex, self.mark)
        distance = max(1, hexes.length(toward), abs(there.altitude - enemy.altitude))
        parting = hexes.minus(enemy.inertia, there.inertia)
        apart = hexes.length(parting)
        standing = self._for_next_turn(distance, apart, hexes.length(hexes.plus(toward, parting)))
        standing += WHIM * self.chance.random()
        speed = self.field.tables.fire.by_speed.at(apart)
        attack = self._best_attack(toward, distance, speed + self._its_shelter, self.thrust - thrust)
        dealt = attack.worth * self.unguarded(toward) if attack else 0.0
        taken = self.incoming(there, toward, distance, speed)
        if taken and self.field.on_ground:
            ground = shelter(self.field, there)
            standing -= PER_SHELTER * (ground.hit + ground.spot) / 2
        hidden = -OUT_OF_SIGHT if dealt else 0.0
        at_best = standing + max(dealt - CAUTION * taken * self._least_exposure, hidden)
        return Position(self, there, toward, standing, dealt, attack.arc if attack else (), taken, hidden, at_best)

    def _for_next_turn(self, distance: int, speed: int, later: int) -> float:
        """What a range is worth for the turns to come, at a relative speed that would take it to `later`."""
        # A machine that flies past its enemy has to turn right round, and to stop, before it can fight on.
        later = 0 if speed > distance and later < speed + distance - 1 else later
        too_fast = speed - max(1, distance - self.best_range)
        off_range = abs(distance - self.best_range) + abs(later - self.best_range) / 2
        worth = NEXT_TURN * max(0, self._head_on(later or 1).worth) - PER_HEX_OFF_RANGE * off_range
        return worth - PER_HEX_TOO_FAST * too_fast if too_fast > 0 else worth

    def _best_attack(self, toward: Vector, distance: int, modifier: int, spare: int) -> Rated | None:
        best = self.own.best_gun(distance, modifier)
        for reach, blow in self.own.blows.items():
            if blow.worth > (best.worth if best else 0):
                worth = blow.worth * self.chance_to_reach(toward, distance, reach + min(spare, LONGEST_REACTION))
                best = Rated(worth, blow.arc) if worth > (best.worth if best else 0) else best
        return best

    def chance_to_reach(self, toward: Vector, distance: int, reach: int) -> float:
        """The chance that the enemy ends its move within so many hexes."""
        if distance > reach + self.quarry.spread or distance > max(reach, hexes.length(toward)):
            return 0.0
        return chance_within(toward, self.quarry.spread, reach)

    def unguarded(self, toward: Vector, attack: Attack | None = None) -> float:
        """The share of hits that will get past the enemy's defence, by the side that it is likely to show."""
        # Only a rules file's modifiers make a defence depend on the attack.
        shares = self._exposure_to(attack) if attack and self.field.modifiers else self._its_exposure
        return _weighted(self.quarry.chances(toward, self.sides), shares)

    def is_within_its_reach(self, distance: int) -> bool:
        """Whether the enemy could get to blows from so far away."""
        closing = min(self.quarry.thrust, LONGEST_REACTION)
        return self.threat is not None and any(distance <= reach + closing for reach in self.threat.blows)

    def incoming(self, there: Machine, toward: Vector, distance: int, speed: int) -> float:
        """The damage that the enemy could be expected to do, given sight and before any defence."""
        if self.threat is None:
            return 0.0
        gun = self.threat.best_gun(distance, speed + shelter(self.field, there).hit)
        worst = gun.worth * self.quarry.chances(toward, (gun.arc,))[0] if gun else 0.0
        closing = min(self.quarry.thrust, USUAL_REACTION)
        for reach, blow in self.threat.blows.items():
            if distance <= reach + closing and blow.worth > worst:
                worst = max(worst, blow.worth * self.quarry.chances(toward, (blow.arc,))[0])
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
    hidden: float
    """What it is worth if it is out of the enemy's sight."""
    at_best: float

    def facing(self, facing: int, thrust: int) -> float:
        tactics, spread = self.tactics, self.tactics.quarry.spread
        if not tactics.field.sees(self.there, tactics.quarry.machine):
            return self.standing + self.hidden
        shown = (chance_in_arc(self.toward, spread, facing, hours) for hours in tactics.sides)
        taken = self.taken * _weighted(shown, tactics.own_exposure(tactics.thrust - thrust))
        return self.standing + self.dealt * chance_in_arc(self.toward, spread, facing, self.arc) - CAUTION * taken


def _weighted(chances: Iterable[float], shares: Iterable[float]) -> float:
    total: float = sum(map(mul, chances, shares))
    return total


def _strongest(firepower: Firepower | None, distance: int, closing: int) -> float:
    if firepower is None:
        return 0.0
    gun = firepower.best_gun(distance)
    blows = (blow.worth for reach, blow in firepower.blows.items() if distance <= reach + closing)
    return max((gun.worth if gun else 0.0, *blows))
