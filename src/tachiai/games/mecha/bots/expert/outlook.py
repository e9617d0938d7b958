"""What a place is roughly worth against the chief enemy, now and in the turns to come, before a plan is made."""

from functools import cache, lru_cache
from typing import NamedTuple

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.bots.expert.guesses import USUAL_EVASION, Guess
from tachiai.games.mecha.bots.firepower import Firepower, exposure
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.bots.moves import COLLISION, LEAVING, Hazards
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import shelter

NEXT_TURN = 0.3
PER_HEX_AWAY = 0.2
PER_HEX_OF_PARTING = 0.15
PER_SHELTER = 0.3
OUT_OF_SIGHT = 1.0


class Glance(NamedTuple):
    firing: float
    closing: float
    """With a melee that closes in on a flank, where that is within reach."""


class Outlook:
    def __init__(self, known: Knowledge, exchanges: Exchanges, machine: Machine, chief: list[Guess]) -> None:
        field, enemy = known.field, chief[0].machine
        self.field, self.chief, self.caution = field, chief, exchanges.stakes.on(machine)
        self.thrust = ThrustSupply(field, machine).ordinary
        self._own = Firepower(field, machine, field.condition(machine).actions, enemy)
        self._theirs = Firepower(field, enemy, 0 if enemy.fainted else field.condition(enemy).actions, machine)
        by_side = dict(zip(SIDES, exposure(field, enemy, USUAL_EVASION, self._own.usual_attack), strict=True))
        self._its_exposure = {hour: by_side[side] for side in SIDES for hour in field.tables.sides.on(side)}
        self._its_flank = max(by_side["left"], by_side["right"])
        own_exposure = exposure(field, machine, min(self.thrust, USUAL_EVASION), self._theirs.usual_attack)
        self._own_exposure = own_exposure[SIDES.index("front")]
        self._hazards = Hazards(known, machine)
        # It has its own idea of where the others will be.
        self._hazards.taken = {ally.hex for ally in exchanges.allies.values()}
        self._edge, self._exchange = cache(self._work_out_edge), cache(self._work_out_exchange)

    def at_a_glance(self, there: Machine, spare: int) -> Glance:
        """The most that a place could be worth by ranges, arcs and shelter, to pick those that merit a closer look."""
        firing = closing = 0.0
        place = -PER_SHELTER * shelter(self.field, there).hit
        for enemy, chance in self.chief:
            toward = hexes.offset(there.hex, enemy.hex)
            fought = self._fought(there, enemy, toward, spare)
            firing, closing = firing + chance * fought.firing, closing + chance * fought.closing
            place += chance * (self._prospect(there, enemy, toward) - COLLISION * (toward == hexes.STILL))
        return Glance(place + firing, place + closing)

    def drawbacks(self, there: Machine, spare: int) -> float:
        """What is left out of a glance, because it takes longer to work out: hazards and sight."""
        total = self._hazard(there)
        for enemy, chance in self.chief:
            if not self.field.sees(there, enemy):
                fought = self._fought(there, enemy, hexes.offset(there.hex, enemy.hex), spare)
                total += chance * max(0, max(fought) + OUT_OF_SIGHT)
        return total

    def standing(self, moved: Machine) -> float:
        """What the place itself is worth, for the turns to come. A rammer means to meet its enemy."""
        total = -NEXT_TURN * PER_SHELTER * shelter(self.field, moved).hit
        for enemy, chance in self.chief:
            toward = hexes.offset(moved.hex, enemy.hex)
            worth = self._prospect(moved, enemy, toward) - OUT_OF_SIGHT * (not self.field.sees(moved, enemy))
            total += chance * (worth - COLLISION * (toward == hexes.STILL and not moved.plan.ram))
        return total - self._hazard(moved)

    def _hazard(self, moved: Machine) -> float:
        return self._hazards.of(moved) if self.field.board.has(moved.hex) else LEAVING

    def _fought(self, there: Machine, enemy: Machine, toward: Vector, spare: int) -> Glance:
        distance, hour = _bearing(toward, enemy.facing)
        return self._exchange(max(distance, abs(there.altitude - enemy.altitude)), hour, min(spare, distance + 1))

    def _prospect(self, there: Machine, enemy: Machine, toward: Vector) -> float:
        later, cost = _drifting(toward, hexes.minus(enemy.inertia, there.inertia))
        return NEXT_TURN * self._edge(later) - cost

    def _work_out_edge(self, distance: int) -> float:
        """Who has the better of a range, face to face."""
        return max(self._exchange(max(1, distance), 12, min(self.thrust - 2, distance + 1)))

    def _work_out_exchange(self, distance: int, hour: int, spare: int) -> Glance:
        """The turn's attacks, for a machine at this bearing from the enemy. It can always hope to be out of sight."""
        gun, threat = self._own.best_gun(max(1, distance)), self._theirs.best_gun(max(1, distance))
        threats = [threat.worth] if threat and hour in threat.arc else []
        threats += [blow.worth for reach, blow in self._theirs.blows.items() if distance <= reach + 1]
        taken = self.caution * self._own_exposure * max(threats, default=0)
        firing = (gun.worth if gun else 0) * self._its_exposure[hour] - taken
        blows = [blow.worth for reach, blow in self._own.blows.items() if distance - reach + 1 <= spare]
        closing = max(blows) * self._its_flank - taken / 2 if blows else -taken
        return Glance(max(firing, -OUT_OF_SIGHT), max(closing, -OUT_OF_SIGHT))


@lru_cache(hexes.KEPT)
def _bearing(toward: Vector, facing: int) -> tuple[int, int]:
    """The range, and the hour at which an enemy with this facing has the machine."""
    return hexes.length(toward), hexes.hour_of(hexes.minus(hexes.STILL, toward), facing)


@lru_cache(hexes.KEPT)
def _drifting(toward: Vector, parting: Vector) -> tuple[int, float]:
    """The range after another turn's coasting, and what it costs to be far off or flying apart."""
    distance, later = hexes.length(toward), hexes.length(hexes.plus(toward, parting))
    too_fast = max(0, hexes.length(parting) - distance // 2)
    return later, PER_HEX_AWAY * (distance + later) / 2 + PER_HEX_OF_PARTING * too_fast
