"""A rules file's modifiers and tables, pilots' abilities and the sides' costs, as the terms state them (base-16)."""

from collections.abc import Iterable, Iterator, Mapping

from tachiai.games.mecha.content import modifier_words as words
from tachiai.games.mecha.content.cast import Cast, idle_abilities, names_in_words
from tachiai.games.mecha.content.modifiers import HouseModifier, Party, RollRow, RollTable, Span
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Ability, Pilot, Unit
from tachiai.games.mecha.narration.sides import side_name
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.text import LANGUAGES, Message, Name, numeral, render, signed

PARTIES = {
    "own": Message("condition::the roller's {condition}"),
    "other": Message("condition::the other's {condition}"),
}


def costs_in_words(field: Battlefield) -> list[Message]:
    """Each side's total, if any machine has a cost."""
    costs = {name: field.first_form(name).unit.cost for name in field.entrants}
    if all(cost is None for cost in costs.values()):
        return []
    lines = []
    for side in dict.fromkeys(field.sides.values()):
        own = {name: cost for name, cost in costs.items() if field.side(name) == side}
        shares = [
            Message("{name} {cost}", name=field.names[name], cost=Message("cost::not given") if cost is None else cost)
            for name, cost in own.items()
        ]
        total = sum(filter(None, own.values()))
        lines.append(
            Message("Cost of {side}: {total} ({shares})", side=side_name(field, side), total=total, shares=shares)
        )
    return lines


def with_its_cost(unit: Unit) -> object:
    return unit.name if unit.cost is None else Message("{name} (cost {cost})", name=unit.name, cost=unit.cost)


def additions_in_words(field: Battlefield) -> list[Message]:
    gifted = [pilot for pilot in field.setup.pilots.values() if pilot.abilities]
    lines = [
        Message("Abilities of {pilot}: {abilities}", pilot=pilot.name, abilities=abilities_in_words(pilot))
        for pilot in gifted
    ]
    if field.modifiers or field.roll_tables:
        cast = cast_of(field)
        lines += rules_in_words(field.tables, cast)
        if absent := names_in_words(cast.lacks(field.tables)):
            lines.append(Message("Named by a modifier, but not in this battle: {names}.", names=absent))
    return [*lines, *idle_in_words(field)]


def rules_in_words(tables: Tables, cast: Cast) -> list[Message]:
    by_id = {table.id: table for table in tables.roll_tables}
    return [*(_modifier(each, by_id, cast) for each in tables.modifiers), *map(_table, tables.roll_tables)]


def abilities_in_words(pilot: Pilot) -> list[Message]:
    return [_ability(each) for each in pilot.abilities]


def with_abilities(pilot: Pilot) -> object:
    if not pilot.abilities:
        return pilot.name
    return Message("{pilot} ({abilities})", pilot=pilot.name, abilities=abilities_in_words(pilot))


def _ability(ability: Ability) -> Message:
    return Message("ability::{name} {value}", name=ability.name, value=numeral(ability.value))


def cast_of(field: Battlefield) -> Cast:
    units = {name: card.forms.values() for name, card in field.cards.items()}
    return Cast(units, field.setup.pilots, field.setup.uploaded)


def idle_in_words(field: Battlefield) -> Iterator[Message]:
    """What will do nothing in this battle, and so may be a slip."""
    if idle := [each.name for pilot in field.setup.pilots.values() for each in idle_abilities(field.tables, pilot)]:
        yield Message("No modifier names these abilities: {names}.", names=idle)
    if field.on_ground and (stilled := [each.name for each in field.tables.modifiers if each.reads_speed]):
        yield Message("There is no speed on the ground, so these modifiers never apply: {names}.", names=stilled)


def _modifier(modifier: HouseModifier, tables: Mapping[str, RollTable], cast: Cast) -> Message:
    tests = [words.TESTS[test] for test in modifier.tests]
    values = {"name": modifier.name, "tests": tests, "amount": _amount(modifier, tables)}
    if conditions := list(_conditions(modifier, cast)):
        return Message("Modifier “{name}” on {tests}: {amount}, if {conditions}.", conditions=conditions, **values)
    return Message("Modifier “{name}” on {tests}: {amount}.", **values)


def _amount(modifier: HouseModifier, tables: Mapping[str, RollTable]) -> object:
    if modifier.roll:
        return Message("rolled on “{table}”", table=tables[modifier.roll].title)
    if modifier.per:
        value, measure = signed(modifier.value or 0), words.MEASURES[modifier.per]
        return Message("{value} for each point of {measure}", value=value, measure=measure)
    if not modifier.by:
        return signed(modifier.value or 0)
    lows = [None, *(bound + 1 for bound in modifier.upto[:-1])]
    highs = [*modifier.upto[:-1], None]
    bands = [
        Message("band::{span}: {result}", span=_between(low, high), result=signed(value))
        for low, high, value in zip(lows, highs, modifier.values, strict=True)
    ]
    return Message("by {measure} ({bands})", measure=words.MEASURES[modifier.by], bands=bands)


def _between(low: int | None, high: int | None) -> object:
    if low is None:
        return Message("span::any") if high is None else Message("span::{high} or less", high=numeral(high))
    if high is None:
        return Message("span::{low} or more", low=numeral(low))
    return numeral(low) if low == high else Message("span::{low}–{high}", low=numeral(low), high=numeral(high))


def _span(span: Span) -> object:
    return _between(span.min, span.max)


def _either(choices: Iterable[object], known: Mapping[str, Message] | None = None) -> Name:
    named = [known[str(each)] if known else each for each in choices]
    return {language: " / ".join(render(each, language) for each in named) for language in LANGUAGES}


def _conditions(modifier: HouseModifier, cast: Cast) -> Iterator[Message]:
    if modifier.side:
        yield Message("condition::the side is {sides}", sides=_either(modifier.side, words.SIDES))
    if modifier.range:
        yield Message("condition::the range is {span}", span=_span(modifier.range))
    if modifier.relative_speed:
        yield Message("condition::the relative speed is {span}", span=_span(modifier.relative_speed))
    if modifier.weapon:
        yield Message(
            "condition::the weapon is {names}", names=_either(cast.name_of("weapon", each) for each in modifier.weapon)
        )
    if modifier.weapon_kind:
        yield Message(
            "condition::the kind of weapon is {kinds}", kinds=_either(modifier.weapon_kind, words.WEAPON_KINDS)
        )
    if modifier.stance:
        yield Message("condition::the stance is {stances}", stances=_either(modifier.stance, words.STANCES))
    for key, party in modifier.parties.items():
        yield from (Message(PARTIES[key].template, condition=each) for each in _of_a_machine(party, cast))


def _of_a_machine(party: Party, cast: Cast) -> Iterator[Message]:
    if party.speed:
        yield Message("condition::speed is {span}", span=_span(party.speed))
    if party.form:
        yield Message("condition::form is {forms}", forms=_either(party.form, words.FORMS))
    if party.terrain:
        yield Message("condition::terrain is {kinds}", kinds=_either(party.terrain, words.SURROUNDINGS))
    if party.unit:
        yield Message("condition::unit is {names}", names=_either(cast.name_of("unit", each) for each in party.unit))
    if party.pilot:
        yield Message("condition::pilot is {names}", names=_either(cast.name_of("pilot", each) for each in party.pilot))
    if party.ability:
        yield Message("condition::pilot has {name}", name=cast.name_of("ability", party.ability))


def _table(table: RollTable) -> Message:
    lowest = min(outcomes(table.dice))
    lows = [min(lowest, table.rows[0].upto), *(row.upto + 1 for row in table.rows[:-1])]
    rows = [
        Message("row::[{span}] {result}", span=_between(low, row.upto), result=row_in_words(row))
        for low, row in zip(lows, table.rows, strict=True)
    ]
    values = {"name": table.title, "dice": table.dice, "rows": _either(rows)}
    if table.after:
        occasions = [words.OCCASIONS[each] for each in table.after]
        return Message("Table “{name}” ({dice}, after each: {occasions}): {rows}", occasions=occasions, **values)
    return Message("Table “{name}” ({dice}): {rows}", **values)


def row_in_words(row: RollRow) -> object:
    if row.value is None:
        return row.text
    if not render(row.text, "en"):
        return signed(row.value)
    return Message("row::{text} ({value})", text=row.text, value=signed(row.value))
