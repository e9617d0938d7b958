"""Names in house modifiers that nothing at hand has. Each is a slip, or else is meant for another battle (base-16)."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tachiai.games.mecha.content.callings import abilities_of, meaning_of, meanings_of
from tachiai.games.mecha.content.modifiers import HouseModifier
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Ability, Pilot, Unit
from tachiai.games.mecha.content.unit_checks import Path
from tachiai.text import Message

KINDS = {
    "weapon": Message("the weapon “{name}”"),
    "unit": Message("the unit “{name}”"),
    "pilot": Message("the pilot “{name}”"),
    "ability": Message("the ability “{name}”"),
}


class Naming(NamedTuple):
    """A place where a modifier names something."""

    kind: str
    word: str
    path: Path

    @property
    def in_words(self) -> Message:
        return Message(KINDS[self.kind].template, name=self.word)


def _namings(modifier: HouseModifier, path: Path) -> Iterator[Naming]:
    yield from (Naming("weapon", word, (*path, "weapon")) for word in modifier.weapon)
    for key, party in modifier.parties.items():
        yield from (Naming("unit", word, (*path, key, "unit")) for word in party.unit)
        yield from (Naming("pilot", word, (*path, key, "pilot")) for word in party.pilot)
        if party.ability:
            yield Naming("ability", party.ability, (*path, key, "ability"))


def namings(tables: Tables) -> list[Naming]:
    return [
        each for index, modifier in enumerate(tables.modifiers) for each in _namings(modifier, ("modifiers", index))
    ]


def absent_names(tables: Tables, units: Mapping[str, list[Unit]], pilots: Mapping[str, Pilot]) -> list[Naming]:
    """`units` has each unit's forms."""
    forms = [form for each in units.values() for form in each]
    arms = [
        names
        for form in forms
        for kind in (form.weapons, form.melee)
        for each in kind
        for names in (each.id, each.name)
    ]
    known = {
        "weapon": meanings_of(*arms),
        "unit": meanings_of(*units, *(form.name for form in forms)),
        "pilot": meanings_of(*pilots, *(pilot.name for pilot in pilots.values())),
        "ability": {meaning for pilot in pilots.values() for meaning in abilities_of(pilot)},
    }
    return [each for each in namings(tables) if meaning_of(each.word) not in known[each.kind]]


def idle_abilities(tables: Tables, pilot: Pilot) -> list[Ability]:
    """Those of a pilot's abilities that no modifier names."""
    named = {meaning_of(each.word) for each in namings(tables) if each.kind == "ability"} if pilot.abilities else set()
    return [ability for ability in pilot.abilities if named.isdisjoint(meanings_of(ability.name))]
