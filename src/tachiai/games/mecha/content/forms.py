"""A unit's other forms, each as a whole unit (base-14)."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from tachiai.games.mecha.content.unit import SHIELD, Form, FormName, Method, Part, Thruster, Trait, Unit, Weapon

Fitting = TypeVar("Fitting", Thruster, Weapon, Method, Part)


def forms_of(unit: Unit) -> dict[FormName, Form]:
    forms: dict[FormName, Form | None] = {"ma": unit.ma, "docked": unit.docked}
    return {name: form for name, form in forms.items() if form}


def every_form(unit: Unit) -> dict[FormName, Unit]:
    return {"ms": unit, **{name: in_form(unit, name, form) for name, form in forms_of(unit).items()}}


def unit_key(unit: str, form: FormName) -> str:
    """The key of a unit's form in a view's `units`."""
    return unit if form == "ms" else f"{unit}/{form}"


def has_hands(unit: Unit, form: FormName) -> bool:
    return form != "ma" or "free_hands" in unit.traits


def in_form(unit: Unit, name: FormName, form: Form) -> Unit:
    """A form as a whole unit. Its own things come first in each list, so that a problem's path finds its line."""
    changed = replace(
        unit,
        name=form.name or unit.name,
        card=form.card,
        size=unit.size if form.size is None else form.size,
        agility=unit.agility if form.agility is None else form.agility,
        walk=unit.walk if form.walk is None else form.walk,
        actions=form.actions or unit.actions,
        traits=tuple(dict.fromkeys(_traits(unit, form))),
        thrusters=_merged(form.thrusters, unit.thrusters, form.without),
        weapons=_merged(form.weapons, unit.weapons, form.without),
        melee=_merged(form.melee, unit.melee, form.without),
        parts=_merged(form.parts, unit.parts, form.without),
        hit_table=form.hit_table or unit.hit_table,
        shield=None if SHIELD in form.without else unit.shield,
        barrier=form.barrier or (None if "barrier" in form.without else unit.barrier),
        hands={},
        ma=None,
        docked=None,
    )
    return changed if has_hands(changed, name) else _handless(changed, form)


def _traits(unit: Unit, form: Form) -> tuple[Trait, ...]:
    """A form's traits. Free hands matter only in the MA form, so they carry over whichever form states them."""
    if form.traits is None:
        return unit.traits
    return (*form.traits, "free_hands") if "free_hands" in unit.traits else form.traits


def _merged(own: tuple[Fitting, ...], first: tuple[Fitting, ...], without: Collection[str]) -> tuple[Fitting, ...]:
    gone: set[str] = {*without, *(each.id for each in own)}
    return own + tuple(each for each in first if each.id not in gone)


def _handless(unit: Unit, form: Form) -> Unit:
    """An MA form with no hands: the guns that it uses are fixed to its body, and all else that is held is gone."""
    body = tuple(part.key(spot) for part in unit.parts if part.kind == "body" and (spot := part.own_spot()))
    used = {*form.uses, *(weapon.id for weapon in form.weapons)}
    weapons = [
        replace(each, spots=body) if each.held else each for each in unit.weapons if not each.held or each.id in used
    ]
    kept = {None, *(weapon.id for weapon in weapons)}
    return replace(
        unit,
        weapons=tuple(weapon for weapon in weapons if weapon.mode_of in kept),
        melee=tuple(method for method in unit.melee if not method.held),
    )
