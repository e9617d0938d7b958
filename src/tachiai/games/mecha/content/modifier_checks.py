"""What can be wrong with house modifiers and tables to roll on whose every field has the right type (base-16)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tachiai.core.errors import Problem
from tachiai.games.mecha.content.callings import meanings_of, texts_of
from tachiai.games.mecha.content.modifier_words import TESTS, WEAPON_KINDS
from tachiai.games.mecha.content.modifiers import HouseModifier, Modified, Party, RollTable, Span
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Pilot
from tachiai.games.mecha.content.unit_checks import Path, not_rising, unknown, wrong_length
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.text import Message, Name

LONGEST_NAME, LONGEST_TEXT = 80, 400
MOST_ROLLED = 10
"""Of the modifiers of one test. Its exact chance takes a step for each total that they can come to."""

MEETING = frozenset({"relative_speed", "other"})
SHOT = MEETING | {"side", "range", "weapon", "weapon_kind"}
BLOW = SHOT | {"stance"}
KNOWN_IN: dict[Modified, frozenset[str]] = {
    "spot": MEETING | {"side", "range"},
    "fire": SHOT,
    "melee": BLOW,
    "evade": BLOW,
    "block": SHOT,
    "parry": BLOW,
    "collide": MEETING,
    "brace": MEETING | {"side"},
    "explode": frozenset(),
    "faint": frozenset(),
    "wake": frozenset(),
    "part": BLOW,
    "power": BLOW,
    "damage": BLOW,
}
"""The conditions that each test can have, besides `own`."""
LACKS = {
    "side": Message("“{test}” has no side that is struck, so this can never apply to it."),
    "range": Message("“{test}” has no range, so this can never apply to it."),
    "relative_speed": Message("“{test}” has no relative speed, so this can never apply to it."),
    "weapon": Message("“{test}” has no weapon, so this can never apply to it."),
    "weapon_kind": Message("“{test}” has no weapon, so this can never apply to it."),
    "stance": Message("“{test}” has no stance, so this can never apply to it."),
    "other": Message("“{test}” has no other machine, so this can never apply to it."),
}
CONDITION_MEASURED = {
    "range": "range",
    "relative_speed": "relative_speed",
    "other_speed": "other",
    "other_ability": "other",
}
ONLY_SHOTS, ONLY_BLOWS = ("fire", "block"), ("melee", "parry")
GUN_KINDS, MELEE_KINDS = ("gun", "beam", "solid", "missile", "remote"), ("melee", "claw", "ram")
NO_SPEED = Message("There is no speed on the ground, so this can never apply.")


def addition_problems(tables: Tables) -> Iterator[Problem]:
    rolled = Counter[Modified]()
    for index, modifier in enumerate(tables.modifiers):
        path = ("modifiers", index)
        yield from _name_problems(modifier.name, (*path, "name"))
        yield from _amount_problems(modifier, tables, path)
        yield from _condition_problems(modifier, path)
        for test in dict.fromkeys(modifier.tests):
            yield from _misfits(modifier, test, tables, path)
            rolled[test] += bool(modifier.roll)
            if modifier.roll and rolled[test] == MOST_ROLLED + 1:
                message = Message("One test can have at most {limit} modifiers that are rolled.", limit=MOST_ROLLED)
                yield Problem(message, (*path, "roll"))
    yield from _namesakes([(table.id, table.name) for table in tables.roll_tables], ("roll_tables",), "id")
    for index, table in enumerate(tables.roll_tables):
        yield from _table_problems(table, ("roll_tables", index))


def pilot_problems(pilot: Pilot) -> Iterator[Problem]:
    for index, ability in enumerate(pilot.abilities):
        yield from _name_problems(ability.name, ("abilities", index, "name"))
    yield from _namesakes([(ability.name,) for ability in pilot.abilities], ("abilities",), "name")


def _name_problems(name: Name, path: Path) -> Iterator[Problem]:
    if not any(meanings_of(name)):
        yield Problem(Message("This cannot be empty."), path)
    yield from _too_long(name, LONGEST_NAME, path)


def _too_long(name: Name, longest: int, path: Path) -> Iterator[Problem]:
    if any(len(text) > longest for text in texts_of(name)):
        yield Problem(Message("This text is too long. The limit is {limit} characters.", limit=longest), path)


def _namesakes(things: Sequence[Sequence[Name]], path: Path, key: str) -> Iterator[Problem]:
    taken: set[str] = set()
    for index, names in enumerate(things):
        if not taken.isdisjoint(meanings := meanings_of(*names)):
            yield Problem(Message("An earlier entry of this list is called the same."), (*path, index, key))
        taken |= meanings


def _amount_problems(modifier: HouseModifier, tables: Tables, path: Path) -> Iterator[Problem]:
    is_banded = bool(modifier.by or modifier.upto or modifier.values)
    if [modifier.value is not None or bool(modifier.per), is_banded, bool(modifier.roll)].count(True) != 1:
        yield Problem(Message("A modifier needs just one of these: a value, bands, or a table to roll on."), path)
    elif modifier.per and modifier.value is None:
        yield Problem(Message("This is required, but missing."), (*path, "value"))
    elif is_banded:
        for key in ("by", "upto"):
            if not getattr(modifier, key):
                yield Problem(Message("This is required, but missing."), (*path, key))
        yield from not_rising(modifier.upto, (*path, "upto"))
        yield from wrong_length(modifier.values, len(modifier.upto), (*path, "values")) if modifier.upto else ()
    elif modifier.roll:
        yield from _roll_problems(modifier.roll, tables, (*path, "roll"))
    for key, party in (("own", modifier.own), ("other", modifier.other)):
        if modifier.measure == f"{key}_ability" and not (party and party.ability):
            yield Problem(Message("Name the ability whose value this modifier goes by."), (*path, key, "ability"))


def _roll_problems(roll: str, tables: Tables, path: Path) -> Iterator[Problem]:
    known = {table.id: table for table in tables.roll_tables}
    yield from unknown(roll, known, path)
    if roll in known and all(row.value is None for row in known[roll].rows):
        yield Problem(Message("No row of the table {name} has a value to add.", name=known[roll].title), path)


def _condition_problems(modifier: HouseModifier, path: Path) -> Iterator[Problem]:
    yield from _span_problems(modifier.range, (*path, "range"))
    yield from _span_problems(modifier.relative_speed, (*path, "relative_speed"))
    for key, party in modifier.parties.items():
        yield from _span_problems(party.speed, (*path, key, "speed"))
        if modifier.reads_speed and _is_on_the_ground(party):
            yield Problem(NO_SPEED, (*path, key, "terrain"))
    if modifier.stance and modifier.weapon_kind and set(modifier.weapon_kind) <= set(GUN_KINDS):
        yield Problem(Message("Only melee has a stance, so this can never apply."), (*path, "stance"))
    for kind in modifier.weapon_kind:
        if not any(_takes(test, kind) for test in modifier.tests):
            message = Message(
                "None of this modifier's tests has a weapon of the kind “{kind}”.", kind=WEAPON_KINDS[kind]
            )
            yield Problem(message, (*path, "weapon_kind"))


def _is_on_the_ground(party: Party) -> bool:
    return bool(party.terrain) and "space" not in party.terrain


def _span_problems(span: Span | None, path: Path) -> Iterator[Problem]:
    if span and span.min is not None and span.max is not None and span.max < span.min:
        yield Problem(Message("This must be at least {bound}.", bound=span.min), (*path, "max"))


def _takes(test: Modified, kind: str) -> bool:
    return not ((test in ONLY_SHOTS and kind in MELEE_KINDS) or (test in ONLY_BLOWS and kind in GUN_KINDS))


def _misfits(modifier: HouseModifier, test: Modified, tables: Tables, path: Path) -> Iterator[Problem]:
    """What can never apply to one of a modifier's tests."""
    needed = {key: key for key in LACKS if getattr(modifier, key)}
    if modifier.measure in CONDITION_MEASURED:
        needed["per" if modifier.per else "by"] = CONDITION_MEASURED[modifier.measure]
    for key, condition in needed.items():
        if condition not in KNOWN_IN[test]:
            yield Problem(Message(LACKS[condition].template, test=TESTS[test]), (*path, key))
    kinds = modifier.weapon_kind
    is_used_by_others = any(_takes(each, kind) for each in modifier.tests for kind in kinds)
    if is_used_by_others and not any(_takes(test, kind) for kind in kinds):
        message = Message("“{test}” has no weapon of these kinds, so this can never apply to it.", test=TESTS[test])
        yield Problem(message, (*path, "weapon_kind"))
    nearest = (modifier.range and modifier.range.min) or 0
    if test != "spot" and "range" in KNOWN_IN[test] and nearest > (farthest := _farthest(test, tables)):
        message = Message("“{test}” is never at a range over {range}.", test=TESTS[test], range=farthest)
        yield Problem(message, (*path, "range", "min"))


def _farthest(test: Modified, tables: Tables) -> int:
    shot, blow = tables.fire.ranges[-1], max(reach.range for reach in tables.melee.reaches.values())
    return shot if test in ONLY_SHOTS else blow if test in ONLY_BLOWS else max(shot, blow)


def _table_problems(table: RollTable, path: Path) -> Iterator[Problem]:
    yield from _too_long(table.name, LONGEST_NAME, (*path, "name"))
    for index, row in enumerate(table.rows):
        yield from _too_long(row.text, LONGEST_TEXT, (*path, "rows", index, "text"))
        if row.value is None and not any(text.strip() for text in texts_of(row.text)):
            yield Problem(Message("A row needs a text, a value or both."), (*path, "rows", index))
        if index and row.upto <= table.rows[index - 1].upto:
            bound = table.rows[index - 1].upto + 1
            yield Problem(Message("This must be at least {bound}.", bound=bound), (*path, "rows", index, "upto"))
    if table.rows[-1].upto < (highest := max(outcomes(table.dice))):
        message = Message("The last row must reach {roll}, the highest roll of {dice}.", roll=highest, dice=table.dice)
        yield Problem(message, (*path, "rows", len(table.rows) - 1, "upto"))
