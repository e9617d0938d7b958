"""Dividing the PP and the spare thrust between attack and defence, by the referee's own odds."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.bots.firepower import SHIELD_SAVES
from tachiai.games.mecha.bots.moves import PROPELLANT_TO_STOP, price_of_thrust, propellant_of
from tachiai.games.mecha.content.tables import TestTable
from tachiai.games.mecha.content.values import clamped
from tachiai.games.mecha.hexes import length
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import usual_number
from tachiai.games.mecha.rules.orders import Plan, Points
from tachiai.games.mecha.rules.remotes.control import pp_cost
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade, to_spot

TRACKING = 0.5
"""What it is worth, in points of damage, to be tracking the enemy in the next turn."""


class Threat(Struct, frozen=True):
    worth: float
    """Of what would hit the machine if it had no defence."""
    attack: Attack | None


class Stakes(Struct, frozen=True):
    """What hangs on a turn's rolls."""

    test: TestTable
    numbers: tuple[int, ...]
    """What each shot or blow needs, without PP."""
    per_hit: float
    threat: Threat
    certain: float = 0
    """The worth of an attack that takes no roll."""

    def dealt(self, bonus: int) -> float:
        return self.certain + self.per_hit * sum(chance_of(self.test, number + bonus) for number in self.numbers)


class Defence(Struct, frozen=True):
    worth: float
    evasion: int = 0
    shield: bool = False


def allotted(field: Battlefield, moved: Machine, enemy: Machine, plan: Plan, stakes: Stakes, spare: int) -> Plan:
    """The plan with its PP, and with evasion thrust or the shield. Both machines stand where their moves should end."""
    tables, bare = field.tables, replace(moved, plan=replace(plan, pp=Points()))
    points = max(0, field.points(moved) - pp_cost(field, moved, plan))
    steps = worthwhile(tables.points, points)
    spotting = usual_number(field, to_spot(field, bare, enemy))
    defences = dict(zip(steps, _defences(field, bare, enemy, stakes.threat, spare, steps), strict=True))
    best, choice = float("-inf"), plan
    for hit in steps:
        dealt = stakes.dealt(clamped(tables.points, hit)) + TRACKING
        for spot in (each for each in steps if hit + each <= points):
            defence = defences[max(each for each in steps if hit + spot + each <= points)]
            worth = dealt * chance_of(tables.spot, spotting + clamped(tables.points, spot)) + defence.worth
            if worth > best:
                divided = Points(hit, points - hit - spot, spot)
                best, choice = worth, replace(plan, pp=divided, evasion=defence.evasion, shield=defence.shield)
    return choice


def worthwhile(modifiers: tuple[int, ...], most: int) -> list[int]:
    """The amounts up to `most` that give a better modifier than one less does."""
    return [0, *(spent for spent in range(1, min(most + 1, len(modifiers))) if modifiers[spent] > modifiers[spent - 1])]


def _defences(
    field: Battlefield, bare: Machine, enemy: Machine, threat: Threat, spare: int, steps: list[int]
) -> Iterator[Defence]:
    """The best defence with each number of PP. The propellant that it takes to stop is never spent on evasion."""
    tables, side, propellant = field.tables, field.side_facing(bare, enemy), propellant_of(field, bare)
    price, spare = price_of_thrust(propellant), min(spare, propellant - PROPELLANT_TO_STOP * length(bare.inertia))
    thrusts, evading = tables.evade.thrust, usual_number(field, to_evade(field, bare, side, threat.attack))
    shield = field.hardware(bare).shield(bare)
    blocking = usual_number(field, to_block(field, bare, shield, side, threat.attack)) if shield else None
    for spent in steps:
        bonus, options = clamped(tables.points, spent) - tables.points[0], []
        for thrust in worthwhile(thrusts, spare):
            evades = chance_of(tables.evade, evading + bonus + thrusts[thrust] - thrusts[0])
            options.append(Defence(threat.worth * evades - price * thrust, thrust))
        if blocking is not None:
            blocks = chance_of(tables.block, blocking + bonus)
            options.append(Defence(threat.worth * SHIELD_SAVES * blocks, shield=True))
        yield max(options, key=lambda defence: defence.worth)
