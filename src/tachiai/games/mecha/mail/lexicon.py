"""The names that a post may use for machines, weapons and limbs: ids, and names in either language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import Literal

from tachiai.games.mecha.content.bundled import UNITS
from tachiai.games.mecha.content.forms import forms_of
from tachiai.games.mecha.content.loader import bundled_unit
from tachiai.games.mecha.content.unit import Form, Method, Part, Unit, Weapon
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.text import LANGUAGES, Language, Name, render
from tachiai.text.spelling import fold

Kind = Literal["machine", "gun", "method", "weapon", "limb", "remote"]
EVERYDAY_NAMES = {"右手": "right_arm", "左手": "left_arm", "右足": "right_leg", "左足": "left_leg"}
PLAIN_NAME = re.compile(r"[^\W\d_][^\W_]*(?:[ ・-][^\W_]+)*")


class NameIndex:
    """The ids of things of one kind, by every spelling of their names. A name that two share means neither."""

    def __init__(self, names: Mapping[str, Name]) -> None:
        self.names = names
        meanings: dict[str, set[str]] = defaultdict(set)
        for key, name in names.items():
            for spelling in (key.replace("_", " "), *(render(name, language) for language in LANGUAGES)):
                meanings[fold(spelling)].add(key)
        self.ids = {spelling: min(keys) for spelling, keys in meanings.items() if spelling and len(keys) == 1}
        self.ids = {word: key for word, key in EVERYDAY_NAMES.items() if key in names} | self.ids
        self.ids |= {fold(key): key for key in names}

    def written(self, key: str, language: Language) -> str:
        """How to write a thing: by its name if that would be read back as the same thing, or else by its id."""
        name = render(self.names.get(key, key), language)
        return name if PLAIN_NAME.fullmatch(name) and self.ids.get(fold(name)) == key else key


def _names_in(units: Sequence[Unit | Form]) -> dict[Kind, NameIndex]:
    guns = [weapon for unit in units for weapon in unit.weapons]
    methods = [method for unit in units for method in unit.melee]
    things: dict[Kind, Sequence[Weapon | Method | Part]] = {
        "gun": guns,
        "method": methods,
        "weapon": [*guns, *methods],
        "limb": [part for unit in units for part in unit.parts],
        "remote": [gun for gun in guns if gun.remote],
    }
    return {kind: NameIndex({each.id: each.name for each in listed}) for kind, listed in things.items()}


def _cards(field: Battlefield, machines: Iterable[str]) -> list[Unit]:
    """These machines' units, in every form and with their errata."""
    one_of_each = {field.entrants[machine].unit: machine for machine in machines}.values()
    return [hardware.unit for machine in one_of_each for hardware in field.forms_of(machine).values()]


@cache
def _bundled_names() -> dict[Kind, NameIndex]:
    units = list(map(bundled_unit, UNITS))
    forms = [form for unit in units for form in forms_of(unit).values()]
    return _names_in([*forms, *units]) | {"machine": NameIndex({})}


class Lexicon:
    """The names for one machine's orders. With no match, the bundled ones are known and others are taken on trust."""

    def __init__(
        self, field: Battlefield | None = None, machine: str | None = None, facings: Mapping[str, int] | None = None
    ) -> None:
        self.field = field
        self.machine = machine
        self._facings = facings or {}

    def of(self, machine: str | None) -> "Lexicon":
        return Lexicon(self.field, machine, self._facings)

    @property
    def facing(self) -> int | None:
        """The machine's facing, which is what "forward" means."""
        return self._facings.get(self.machine or "")

    @cached_property
    def _names(self) -> dict[Kind, NameIndex]:
        field = self.field
        if field is None:
            return _bundled_names()
        everyones = _names_in(_cards(field, field.entrants))
        own = _names_in(_cards(field, [self.machine])) if self.machine in field.entrants else everyones
        # An enemy's remote weapons can be targets.
        return own | {"machine": NameIndex(field.names), "remote": everyones["remote"]}

    def __getitem__(self, kind: Kind) -> NameIndex:
        return self._names[kind]
