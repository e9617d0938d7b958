"""House modifiers in the number that a test needs, and in its chance (base-16)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tachiai.games.mecha.content.modifiers import HouseModifier, Modified, RollTable
from tachiai.games.mecha.content.tables import TestTable
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import chance_of, outcomes
from tachiai.games.mecha.rules.house.circumstances import Attack, Circumstances
from tachiai.games.mecha.rules.house.conditions import Facts
from tachiai.games.mecha.rules.need import Modifier, Need
from tachiai.games.mecha.rules.state import Machine, Place

HOUSE, CLAUSE = "house", "base-16"
Spread = tuple[tuple[int, float], ...]
"""Each number that may come up, with its chance."""


def applying(field: Battlefield, modifiers: Iterable[HouseModifier], given: Circumstances) -> Iterator[Modifier]:
    """Those that apply, and do not come to 0. One that is rolled has its table, and no value yet."""
    facts = Facts(field, given)
    for each in filter(facts.meet, modifiers):
        amount = each.value
        if each.measure:
            measured = facts.measured(each)
            amount = None if measured is None else each.amount_at(measured)
        if amount or each.roll:
            yield Modifier(HOUSE, amount or 0, CLAUSE, each.name, each.roll or None)


def modified(field: Battlefield, test: Modified, plain: Need, given: Circumstances) -> Need:
    """A test's number with its house modifiers."""
    return with_added(field, getattr(field.tables, test), plain, applying(field, field.modifiers[test], given))


def with_added(field: Battlefield, table: TestTable, plain: Need, modifiers: Iterable[Modifier]) -> Need:
    if not (added := tuple(modifiers)):
        return plain
    number = plain.number + sum(each.value for each in added)
    return Need(number, plain.base, plain.modifiers + added, chance_with(field, table, number, added))


def chance_with(field: Battlefield, table: TestTable, number: int, modifiers: Iterable[Modifier]) -> float:
    """The chance of passing, over all that the modifiers which have yet to be rolled may add to `number`."""
    rolled = tuple(_spread_of(field.roll_tables[each.roll_on]) for each in modifiers if each.roll_on)
    if not rolled:
        return chance_of(table, number)
    return round(sum(chance * chance_of(table, number + added) for added, chance in _summed(rolled)), 6)


def usual_number(field: Battlefield, need: Need) -> int:
    """A number with the mean of what has yet to be rolled for it, for a rough estimate."""
    spreads = (_spread_of(field.roll_tables[each.roll_on]) for each in need.modifiers if each.roll_on)
    return need.number + round(sum(added * chance for spread in spreads for added, chance in spread))


def _spread_of(table: RollTable) -> Spread:
    return _spread(table.dice, tuple((row.upto, row.value or 0) for row in table.rows))


@lru_cache(256)
def _spread(dice: str, rows: tuple[tuple[int, int], ...]) -> Spread:
    chances = defaultdict[int, float](float)
    for roll, chance in outcomes(dice).items():
        chances[next(value for upto, value in rows if roll <= upto)] += chance
    return tuple(chances.items())


@lru_cache(1024)
def _summed(spreads: tuple[Spread, ...]) -> Spread:
    if len(spreads) == 1:
        return spreads[0]
    chances = defaultdict[int, float](float)
    for so_far, chance in _summed(spreads[:-1]):
        for added, its_chance in spreads[-1]:
            chances[so_far + added] += chance * its_chance
    return tuple(chances.items())


def in_an_attack(field: Battlefield, attack: Attack, victim: Place) -> Circumstances:
    """The attacker's circumstances."""
    side = field.side_facing(victim, attack.attacker) if isinstance(victim, Machine) else None
    return Circumstances(attack.attacker, victim, side, attack)


def on_a_hit(field: Battlefield, what: Modified, attack: Attack, victim: Place) -> Iterator[Modifier]:
    return applying(field, field.modifiers[what], in_an_attack(field, attack, victim))


def added_to(field: Battlefield, what: Modified, attack: Attack, victim: Place) -> int:
    """The sum of an attack's modifiers that need no roll."""
    return sum(each.value for each in on_a_hit(field, what, attack, victim)) if what in field.modifiers else 0
