"""The game's own words, and the names in its content as a viewer may read them."""

from collections.abc import Iterable, Mapping

from tachiai.core.events import Viewer
from tachiai.games.mecha.content.modifier_words import SIDES as SIDES
from tachiai.games.mecha.content.modifier_words import STANCES as STANCES
from tachiai.games.mecha.content.modifier_words import TESTS
from tachiai.games.mecha.content.spot_names import common_name
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Modifier, Need
from tachiai.games.mecha.rules.remotes.kinds import numbered
from tachiai.games.mecha.view import may_read
from tachiai.text import Message, numeral, signed

PURPOSES = {
    "spot": Message("trial::spotting"),
    "hit": Message("trial::hitting"),
    "jam": Message("trial::jamming"),
    "evade": Message("trial::evading"),
    "block": Message("trial::blocking"),
    "parry": Message("trial::parrying"),
    "collide": Message("trial::colliding"),
    "brace": Message("trial::avoiding damage"),
    "explode": Message("trial::exploding"),
    "faint": Message("trial::fainting"),
    "wake": Message("trial::waking"),
    "part": Message("trial::the part struck"),
    "place": Message("trial::the spot struck"),
    "arm": Message("trial::the arm or what it holds"),
    "damage": Message("trial::damage"),
    "table": Message("trial::a table"),
    "partner": Message("trial::the partner in a collision"),
    "tangle": Message("trial::which machine is struck"),
    "home": Message("trial::deciding who is home"),
    "black": Message("trial::space (the black die)"),
    "white": Message("trial::the ground (the white die)"),
    "asteroids": Message("trial::whether there are asteroids"),
    "number": Message("trial::the number of asteroids"),
    "ground": Message("trial::the kind of ground"),
    "layout": Message("trial::the lie of the land"),
}
MODIFIED = TESTS
MODIFIERS = {
    "aim": Message("modifier::aim"),
    "pp": Message("modifier::PP"),
    "pilot": Message("modifier::pilot"),
    "two_handed": Message("modifier::two-handed"),
    "concentrated": Message("modifier::concentrated"),
    "simultaneous": Message("modifier::simultaneous"),
    "size": Message("modifier::size"),
    "speed": Message("modifier::relative speed"),
    "unspotted": Message("modifier::unspotted"),
    "cameras": Message("modifier::camera damage"),
    "stance": Message("modifier::stance"),
    "limb": Message("modifier::limb"),
    "tracked": Message("modifier::tracked"),
    "direction": Message("modifier::direction"),
    "agility": Message("modifier::agility"),
    "evasion": Message("modifier::evasion thrust"),
    "side": Message("modifier::side"),
    "planned_parry": Message("modifier::planned parry"),
    "ram": Message("modifier::ram"),
    "allies": Message("modifier::allies"),
    "prepared": Message("modifier::braced"),
    "lpp": Message("modifier::LPP"),
    "grit": Message("modifier::grit"),
    "terrain": Message("modifier::terrain"),
    "dazzled": Message("modifier::dazzled"),
}
LANDSCAPES = {
    "space": Message("map::space"),
    "ground": Message("map::the ground"),
    "forest": Message("map::a forest"),
    "town": Message("map::a town"),
    "city": Message("map::a city"),
    "sea": Message("map::the sea"),
}
PHASES = {
    "field": Message("phase::Choosing the field"),
    "recover": Message("phase::Recovery"),
    "plan": Message("phase::Plans"),
    "move": Message("phase::Movement"),
    "spot": Message("phase::Spotting"),
    "targets": Message("phase::Targets"),
    "reactions": Message("phase::Reaction and cover moves"),
    "shifts": Message("phase::Remote weapons shift"),
    "parries": Message("phase::Parries"),
    "attack": Message("phase::Attacks"),
    "faint": Message("phase::Fainting"),
    "end": Message("phase::End of the turn"),
}


def terms_of(modifiers: Iterable[Modifier]) -> list[object]:
    return [
        Message("modifier::{name} (rolled)", name=each.label)
        if each.roll_on
        else Message("modifier::{name} {value}", name=each.label or MODIFIERS[each.name], value=signed(each.value))
        for each in modifiers
    ]


def house_terms_of(needs: Iterable[Need | None]) -> list[object]:
    """The house modifiers in any of these numbers, each once."""
    found = (each for need in needs if need for each in need.modifiers if each.label)
    return terms_of({(str(each.label), each.value): each for each in found}.values())


def number_in_words(need: Need) -> object:
    """Such as "9", or "9 + Gust" where a table has yet to be rolled on (base-16)."""
    number: object = numeral(need.number)
    for each in need.modifiers:
        if each.roll_on:
            number = Message("need::{number} + “{name}”", number=number, name=each.label)
    return number


def need_in_words(need: Need) -> object:
    """Such as "9 (base 7, aim +2)"."""
    if not need.modifiers:
        return numeral(need.number)
    terms = terms_of(need.modifiers)
    return Message("need::{number} (base {terms})", number=numeral(need.number), terms=[numeral(need.base), *terms])


def inertia_in_words(directions: str | None) -> object:
    return directions or Message("inertia::none")


class Names:
    """The names of machines, weapons and spots for one viewer. A secret one goes by its ID's common name."""

    def __init__(self, field: Battlefield, viewer: Viewer) -> None:
        self.field = field
        self.viewer = viewer

    def machine(self, name: str | None) -> object:
        """A machine's name. Anything else, such as a hex, stays as it is."""
        return self.field.names.get(name or "", name)

    def _among(self, machine: str, things: Mapping[str, object], key: str | None) -> object:
        readable = may_read(self.field, machine, self.viewer)
        return getattr(things.get(key or ""), "name", key) if readable else key and common_name(key)

    def weapon(self, machine: str, key: str | None) -> object:
        for hardware in self.field.forms_of(machine).values():
            if key in hardware.armament or (key == SHIELD and hardware.unit.shield):
                return self._among(machine, hardware.plating if key == SHIELD else hardware.armament, key)
        return key

    def remote(self, machine: str, key: str) -> Message:
        return numbered(self.weapon(machine, key.rpartition("-")[0]), key)

    def spot(self, machine: str, key: str | None) -> object:
        """The name of a part or a spot."""
        for hardware in self.field.forms_of(machine).values():
            if key in hardware.parts or key in hardware.plating:
                return self._among(machine, hardware.parts if key in hardware.parts else hardware.plating, key)
        return key
