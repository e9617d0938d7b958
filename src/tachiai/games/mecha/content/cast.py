"""The weapons, units, pilots and abilities that house modifiers name, and those that there are to name (base-16)."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from tachiai.games.mecha.content.callings import meaning_of, meanings_of
from tachiai.games.mecha.content.modifiers import HouseModifier
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Ability, Method, Pilot, Unit, Weapon
from tachiai.games.mecha.content.unit_checks import Path
from tachiai.text import Message, Name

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


def names_in_words(found: Iterable[Naming]) -> list[Message]:
    """Each name once."""
    return list({(each.kind, meaning_of(each.word)): each.in_words for each in found}.values())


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


class Cast:
    """What a battle has for modifiers to name. `units` has each unit's forms. Players' own are `secret`."""

    def __init__(
        self, units: Mapping[str, Iterable[Unit]], pilots: Mapping[str, Pilot], secret: Collection[str] = ()
    ) -> None:
        self._names: dict[tuple[str, str], Name] = {}
        for key, forms in units.items():
            for form in forms:
                self._add("unit", key, form.name)
                arms: tuple[Weapon | Method, ...] = (*form.weapons, *form.melee)
                for each in arms:
                    self._add("weapon", each.id, each.name, is_secret=key in secret)
        for key, pilot in pilots.items():
            self._add("pilot", key, pilot.name)
            for ability in pilot.abilities:
                self._add("ability", "", ability.name)

    def _add(self, kind: str, key: str, name: Name, *, is_secret: bool = False) -> None:
        for meaning in meanings_of(key, name):
            self._names.setdefault((kind, meaning), "" if is_secret else name)

    def name_of(self, kind: str, word: str) -> Name:
        """The name to show for a word. The terms are public, so a secret unit's weapon stays as it was typed."""
        return self._names.get((kind, meaning_of(word))) or word

    def lacks(self, tables: Tables) -> list[Naming]:
        """Each of these is a slip, or else is meant for another battle."""
        return [each for each in namings(tables) if (each.kind, meaning_of(each.word)) not in self._names]


def idle_abilities(tables: Tables, pilot: Pilot) -> list[Ability]:
    """Those of a pilot's abilities that no modifier names."""
    named = {meaning_of(each.word) for each in namings(tables) if each.kind == "ability"} if pilot.abilities else set()
    return [ability for ability in pilot.abilities if named.isdisjoint(meanings_of(ability.name))]
