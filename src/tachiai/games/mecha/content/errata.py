"""The cards' errata, as overlays on a unit that gives its card's number. `data/errata.toml` has them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.history import as_data
from tachiai.games.mecha.content.amendments import EDITIONS, Amendments, Edition
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.errata_lookup import MissingError, is_called, is_twin, side_of, with_links
from tachiai.games.mecha.content.forms import every_form, forms_of
from tachiai.games.mecha.content.loader import overlaid, standard_tables
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Trait, Unit
from tachiai.games.mecha.content.unit_checks import unit_problems
from tachiai.text import Message, Name, Technical

Thing = dict[str, Any]


class Loan(Struct, frozen=True):
    card: int
    weapon: str


class Erratum(Struct, frozen=True, forbid_unknown_fields=True):
    clause: str
    cards: tuple[int, ...]
    says: Name
    since: Edition = "undated"
    among: Literal["parts", "spots", "weapons", "melee"] | None = None
    named: str = ""
    set: Thing = {}
    remove: bool = False
    add: Thing | None = None
    borrow: Loan | None = None
    traits: tuple[Trait, ...] = ()


class ErratumNote(Struct, frozen=True):
    clause: str
    message: Message
    applied: bool


@cache
def errata() -> tuple[Erratum, ...]:
    return msgspec.convert(bundled("errata")["errata"], tuple[Erratum, ...])


def with_lenders(fielded: Collection[str], units: Mapping[str, Unit]) -> list[str]:
    """The fielded units, and then those whose weapons an erratum gives to one of them."""
    cards = {card for name in fielded for card in cards_of(units[name])}
    lending = {each.borrow.card for each in errata() if each.borrow and cards & set(each.cards)}
    return [*fielded, *(name for name, unit in units.items() if lending & cards_of(unit))]


def cards_of(unit: Unit) -> set[int]:
    return {card for card in (unit.card, *(form.card for form in forms_of(unit).values())) if card}


class CorrectedCard:
    """Each form of a unit, with its errata. Applying them a second time changes nothing."""

    def __init__(self, unit: Unit, amendments: Amendments, tables: Tables, library: Iterable[Unit] = ()) -> None:
        self._amendments, self._tables, self._library = amendments, tables, library
        self.notes: list[ErratumNote] = []
        forms = every_form(self._corrected(unit)).items()
        self.forms = {name: form if name == "ms" else self._corrected(form) for name, form in forms}

    def _corrected(self, unit: Unit) -> Unit:
        for erratum in errata() if unit.card else ():
            in_force = erratum.clause in self._amendments.in_force and self._amendments.since(erratum.since)
            if unit.card in erratum.cards and in_force:
                unit = self._tried(unit, erratum)
        return unit

    def _tried(self, unit: Unit, erratum: Erratum) -> Unit:
        values = {"name": unit.name, "says": erratum.says, "clause": erratum.clause}
        try:
            changed = msgspec.convert(self._overlaid(as_data(unit), erratum), Unit)
            if problem := next(unit_problems(replace(changed, ma=None, docked=None), self._tables), None):
                raise MissingError(Technical(problem.message, Message("It would leave the card with a mistake.")))
        except MissingError as error:
            message = Message("Erratum {clause} ({says}) is not applied to {name}. {why}", why=error.message, **values)
            plain = Message("This erratum cannot be applied: {says}. {why}", says=erratum.says, why=error.message)
            self.notes.append(ErratumNote(erratum.clause, Technical(message, plain), applied=False))
            return unit
        message = Message("Erratum {clause} changes {name}: {says}.", **values)
        plain = Message("erratum::{name}: {says}.", name=unit.name, says=erratum.says)
        self.notes.append(ErratumNote(erratum.clause, Technical(message, plain), applied=True))
        return changed

    def _overlaid(self, unit: Thing, erratum: Erratum) -> Thing:
        unit["traits"] = list(dict.fromkeys([*unit["traits"], *erratum.traits]))
        found = list(_found(unit, erratum))
        if erratum.remove and erratum.among:
            unit[erratum.among] = [each for each in unit[erratum.among] if not is_called(each, erratum.named)]
        elif not found:
            raise MissingError.of(erratum.named)
        elif erratum.add is None:
            for thing, side in found:
                thing |= overlaid(thing, with_links(erratum.set, unit, side))
        elif twins := [weapon for weapon in unit["weapons"] if is_twin(weapon, erratum.add)]:
            _mount(unit, twins, erratum.add)
        else:
            borrowed = self._borrowed(erratum.borrow, found[0][0]) if erratum.borrow else {}
            unit["weapons"].append(borrowed | with_links(erratum.add, unit))
        return unit

    def _borrowed(self, loan: Loan, gun: Thing) -> Thing:
        """Another card's weapon, as one more way to fire `gun`."""
        lenders = [form for unit in self._library for form in every_form(unit).values() if form.card == loan.card]
        if not lenders:
            raise MissingError(
                Message("Card {card} is not loaded. Add its unit to the battle's units.", card=loan.card)
            )
        lent = [weapon for unit in lenders for weapon in as_data(unit.weapons) if is_called(weapon, loan.weapon)]
        if not lent:
            raise MissingError.of(loan.weapon)
        data = {key: lent[0][key] for key in ("hit", "power", "destruction", "shots", "ammunition")}
        return data | {"mode_of": gun["id"]}


def _mount(unit: Thing, twins: list[Thing], added: Thing) -> None:
    """Mount a weapon that an erratum adds and the card already has. A printed table gives no spot, so it was held."""
    for weapon in twins:
        if "spots" in added and not weapon["spots"] and not weapon["mode_of"]:
            weapon["spots"] = with_links({"spots": added["spots"], "mounts": weapon["mounts"]}, unit)["spots"]
            unit["hands"] = {arm: item for arm, item in unit["hands"].items() if item != weapon["id"]}


def _found(unit: Thing, erratum: Erratum) -> Iterator[tuple[Thing, str]]:
    """What an erratum is about, each with the side of the machine that it is on."""
    if erratum.among is None:
        yield unit, ""
    elif erratum.among == "spots":
        for part in unit["parts"]:
            yield from ((spot, side_of(spot, part)) for spot in part["spots"] if is_called(spot, erratum.named))
    else:
        yield from ((each, side_of(each)) for each in unit[erratum.among] if is_called(each, erratum.named))


def errata_report(unit: Unit) -> list[ErratumNote]:
    """What the latest errata do to a unit by itself, and what they cannot do."""
    return CorrectedCard(unit, Amendments(EDITIONS[-1], ()), standard_tables(), [unit]).notes
