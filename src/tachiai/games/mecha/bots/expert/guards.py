"""Which defence against a blow lets the least harm through."""

from collections.abc import Iterator
from typing import NamedTuple

from tachiai.games.mecha.bots.expert.hit_values import HitValues, Impact
from tachiai.games.mecha.content.unit import SHIELD, Method
from tachiai.games.mecha.content.values import Stance
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.orders import Parry
from tachiai.games.mecha.rules.phases.parries import bonuses, guards, has_bonus, incoming
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.target_numbers import to_evade, to_parry

BLOCKED = 0.1
"""What a hit on the shield is worth, beside one on the machine."""


class Defence(NamedTuple):
    harm: float
    """What a blow that is on target is expected to do."""
    contact: float
    """The chance that it is not evaded."""
    guard: tuple[str, str] | None = None
    """The method and the limb that parry. None to evade."""


def best_defence(
    hits: HitValues, attacker: Machine, victim: Machine, method: Method, stance: Stance, *, bonus: bool = False
) -> Defence:
    return min(_defences(hits, attacker, victim, method, stance, bonus), key=lambda defence: defence.harm)


def _defences(
    hits: HitValues, attacker: Machine, victim: Machine, method: Method, stance: Stance, bonus: bool
) -> Iterator[Defence]:
    field, side = hits.field, hits.field.side_facing(victim, attacker)
    attack, shift = Attack(attacker, method.id, stance), field.tables.melee.stances[stance].part
    impact = Impact(method.power, method.destruction, shift).under_house_rules(field, attack, victim)
    clean = hits.of_a_hit(victim, side, impact)
    contact = 1.0 if victim.fainted else 1 - to_evade(field, victim, side, attack).chance
    yield Defence(contact * clean, contact)
    for guard, limb in guards(field, victim):
        if guard == SHIELD:
            parried = BLOCKED * clean
        elif field.hardware(victim).methods[guard].held:
            parried = 0.0
        else:
            softened = impact._replace(power=impact.power + field.tables.parry.bare_limb, part_shift=0)
            parried = hits.of_a_hit(victim, side, softened, limb)
        chance = to_parry(field, victim, side, stance, guard, limb, bonus, attack).chance
        yield Defence(chance * parried + (1 - chance) * clean, 1.0, (guard, limb))


def chosen_parries(field: Battlefield, battle: Battle, machine: Machine) -> tuple[Parry, ...]:
    """A parry for each blow that is better parried than evaded. Bonuses go to the first."""
    hits, parries = HitValues(field), list[Parry]()
    for blow in incoming(field, battle, machine):
        attacker, bonus = blow.attacker, len(parries) < bonuses(machine)
        method = field.hardware(attacker).methods[blow.method]
        defence = best_defence(hits, attacker, machine, method, blow.stance, bonus=has_bonus(field, machine, bonus))
        if defence.guard:
            parries.append(Parry(attacker.id, defence.guard[0], blow.number, defence.guard[1], bonus))
    return tuple(parries)
