"""Rolls on a rules file's tables, and its modifiers on hits, in words (base-16)."""

from tachiai.core.events import MASTER
from tachiai.games.mecha.content.modifiers import RollRow
from tachiai.games.mecha.narration.house_terms import row_in_words
from tachiai.games.mecha.narration.summaries import seat_name
from tachiai.games.mecha.narration.words import Names, terms_of
from tachiai.games.mecha.rules.events import Adjusted, TableRolled
from tachiai.text import Message, numeral, signed

AFTER = {
    "turn": Message("At the end of the turn, {result}"),
    "hit": Message("For the hit on the {spot} of {name}, {result}"),
    "spot_destroyed": Message("For the destroyed {spot} of {name}, {result}"),
    "machine_destroyed": Message("For the destruction of {name}, {result}"),
    "jam": Message("For the jam of {name}, {result}"),
    "collision": Message("For the collision of {name}, {result}"),
    "explosion": Message("For the explosion in {name}, {result}"),
    "fainting": Message("For the fainting of the pilot of {name}, {result}"),
}
ADJUSTMENTS = {
    "power": Message("The hit by {name} has power {number} (base {terms})."),
    "part": Message("The hit by {name} has {number} on its roll for the part ({terms})."),
    "damage": Message("The hit by {name} has {number} on its roll for damage ({terms})."),
}


def table_roll_in_words(names: Names, event: TableRolled) -> Message:
    roll = f"{event.roll} {signed(event.shift)} = {numeral(event.roll + event.shift)}" if event.shift else event.roll
    values = {"table": event.title, "roll": roll, "row": row_in_words(RollRow(event.roll, event.text, event.value))}
    name = names.machine(event.machine)
    if event.after:
        spot = event.machine and names.spot(event.machine, event.spot)
        result = Message("“{table}” is rolled: {roll} → {row}", **values)
        return Message(AFTER[event.after].template, name=name, spot=spot, result=result)
    if event.seat:
        name = Message("The master") if event.seat == MASTER else seat_name(names.field, event.seat)
    return Message("{name} rolls on “{table}”: {roll} → {row}", name=name, **values)


def adjustment_in_words(names: Names, event: Adjusted) -> Message:
    number, terms = signed(event.number), terms_of(event.modifiers)
    if event.what == "power":
        number, terms = numeral(event.number), [numeral(event.base), *terms]
    return Message(ADJUSTMENTS[event.what].template, name=names.machine(event.machine), number=number, terms=terms)
