"""What can be wrong with a unit whose every field has the right type."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from tachiai.core.errors import Problem, not_a_choice
from tachiai.games.mecha.content.forms import forms_of, in_form
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import HELD, SHIELD, Part, Unit
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.text import Message
from tachiai.text.spelling import quotable

Path = tuple[str | int, ...]
MOST_THRUST = 20
RESERVED = (HELD, SHIELD, "parry")
JOINTS = ("hand", "shoulder", "shoulder_joint", "arm_joint", "leg_joint")


def not_among(name: str, known: Collection[str]) -> Message:
    if not known:
        return not_a_choice(Message("There is no {name} here.", name=quotable(name)))
    return not_a_choice(
        Message("There is no {name} here. Choose from: {known}.", name=quotable(name), known=sorted(known))
    )


def unknown(name: str, known: Collection[str], path: Path) -> Iterator[Problem]:
    if name not in known:
        yield Problem(not_among(name, known), path)


def repeated(ids: Sequence[str], path: Path, taken: Collection[str] = ()) -> Iterator[Problem]:
    for index, name in enumerate(ids):
        if name in ids[:index] or name in taken:
            yield Problem(Message("The id {name} is already taken.", name=name), (*path, index, "id"))


def wrong_length(row: Sequence[object], count: int, path: Path) -> Iterator[Problem]:
    if len(row) != count:
        yield Problem(Message("This needs {count} entries.", count=count), path)


def not_rising(bounds: Sequence[int], path: Path) -> Iterator[Problem]:
    if any(low >= high for low, high in pairwise(bounds)):
        yield Problem(Message("Each of these must be more than the one before."), path)


def unit_problems(unit: Unit, tables: Tables) -> Iterator[Problem]:
    """Every problem of a unit. Its forms are judged only once it is sound, since they would repeat its problems."""
    own = list(_card_problems(unit, tables))
    yield from own or _form_problems(unit, tables)


def _form_problems(unit: Unit, tables: Tables) -> Iterator[Problem]:
    for name, form in forms_of(unit).items():
        if (name == "docked") != bool(form.partner):
            yield Problem(Message("The docked form needs a partner, and the MA form has none."), (name, "partner"))
        for thing in form.without:
            yield from unknown(thing, [*unit.ids(), SHIELD, "barrier"], (name, "without"))
        for weapon in form.uses:
            yield from unknown(weapon, [each.id for each in unit.weapons if each.held], (name, "uses"))
        for problem in _card_problems(in_form(unit, name, form), tables):
            yield replace(problem, path=(name, *problem.path))


def _card_problems(unit: Unit, tables: Tables) -> Iterator[Problem]:
    yield from repeated([part.id for part in unit.parts], ("parts",), RESERVED)
    yield from repeated([thruster.id for thruster in unit.thrusters], ("thrusters",))
    weapons = [weapon.id for weapon in unit.weapons]
    yield from repeated(weapons, ("weapons",), RESERVED)
    yield from repeated([method.id for method in unit.melee], ("melee",), (*RESERVED, *weapons))
    if sum(part.kind == "body" for part in unit.parts) != 1:
        yield Problem(Message("A unit has exactly one part of the kind body."), ("parts",))
    if unit.thrust > MOST_THRUST:
        yield Problem(Message("The total thrust can be {limit} at most.", limit=MOST_THRUST), ("thrusters",))
    for index, part in enumerate(unit.parts):
        yield from _part_problems(part, tables, ("parts", index))
    yield from _hit_table_problems(unit, tables)
    yield from _weapon_problems(unit, tables)
    yield from _fitting_problems(unit, tables)
    yield from _special_weapon_problems(unit)
    yield from _link_problems(unit)


def _part_problems(part: Part, tables: Tables, path: Path) -> Iterator[Problem]:
    yield from repeated([spot.id for spot in part.spots], (*path, "spots"))
    if part.own_spot() is None:
        yield Problem(Message("A part needs a spot whose id is its own id or kind."), (*path, "spots"))
    for index, spot in enumerate(part.spots):
        if spot.effect:
            yield from unknown(spot.effect, (*tables.effects, *JOINTS), (*path, "spots", index, "effect"))
    rolls = list(outcomes(tables.location.spot_dice))
    for side in SIDES:
        bounds = [bound for bound in part.bounds.on(side) if bound]
        ascending = all(low < high for low, high in pairwise(bounds)) and set(bounds) <= set(rolls)
        if len(part.bounds.on(side)) != len(part.spots):
            yield from wrong_length(part.bounds.on(side), len(part.spots), (*path, "bounds", side))
        elif not ascending or bounds[-1:] != rolls[-1:]:
            dice = tables.location.spot_dice
            message = Message("Bounds are rolls of {dice} that rise to {last}.", dice=dice, last=rolls[-1])
            yield Problem(message, (*path, "bounds", side))


def _hit_table_problems(unit: Unit, tables: Tables) -> Iterator[Problem]:
    rolls, parts = len(outcomes(tables.location.part_dice)), [part.id for part in unit.parts]
    for side in SIDES:
        row = unit.hit_table.on(side)
        yield from wrong_length(row, rolls, ("hit_table", side))
        for index, name in enumerate(row):
            yield from unknown(name, parts, ("hit_table", side, index))


def spot_keys(unit: Unit) -> list[str]:
    return [part.key(spot) for part in unit.parts for spot in part.spots]


def _weapon_problems(unit: Unit, tables: Tables) -> Iterator[Problem]:
    for index, weapon in enumerate(unit.weapons):
        path = ("weapons", index)
        for arc in weapon.arc:
            yield from unknown(arc, tables.arcs, (*path, "arc"))
        for key in weapon.spots:
            yield from unknown(key, spot_keys(unit), (*path, "spots"))
        if len(weapon.spots) > 1 and len(weapon.spots) != weapon.mounts:
            yield Problem(Message("Give one spot, or one for each mount."), (*path, "spots"))
        if len(weapon.arc) == 2 and len(weapon.spots) != 2:
            yield Problem(Message("A pair with two arcs needs two spots."), (*path, "spots"))
        if not weapon.power[0] and not weapon.dazzle:
            yield Problem(Message("A weapon needs a power at the shortest range."), (*path, "power"))


def _special_weapon_problems(unit: Unit) -> Iterator[Problem]:
    guns = [weapon.id for weapon in unit.weapons if not weapon.mode_of]
    for index, weapon in enumerate(unit.weapons):
        if weapon.mode_of:
            yield from unknown(weapon.mode_of, guns, ("weapons", index, "mode_of"))
        if weapon.remote and (not weapon.spots or weapon.circled or weapon.dazzle):
            message = Message("A remote weapon needs a spot, and is neither circled nor a dazzle beam.")
            yield Problem(message, ("weapons", index, "remote"))
        if weapon.dazzle and weapon.circled:
            yield Problem(Message("A dazzle beam's shots cannot be circled."), ("weapons", index, "shots"))


def _link_problems(unit: Unit) -> Iterator[Problem]:
    spots = spot_keys(unit)
    for index, part in enumerate(unit.parts):
        for number, spot in enumerate(part.spots):
            path = ("parts", index, "spots", number)
            if spot.blast:
                yield from unknown(spot.blast.spot, spots, (*path, "blast", "spot"))
            if spot.behind:
                yield from unknown(spot.behind, [*spots, SHIELD] if unit.shield else spots, (*path, "behind"))
    if barrier := unit.barrier:
        for key in filter(None, (barrier.spot, *barrier.binders.values())):
            yield from unknown(key, spots, ("barrier",))


def _fitting_problems(unit: Unit, tables: Tables) -> Iterator[Problem]:
    for index, thruster in enumerate(unit.thrusters):
        yield from unknown(thruster.spot, spot_keys(unit), ("thrusters", index, "spot"))
    for index, method in enumerate(unit.melee):
        yield from unknown(method.reach, tables.melee.reaches, ("melee", index, "reach"))
        for limb in method.limbs:
            yield from unknown(limb, [part.id for part in unit.parts], ("melee", index, "limbs"))
    arms = [part for part in unit.parts if part.kind == "arm"]
    if unit.shield:
        yield from unknown(unit.shield.spot, [arm.key(spot) for arm in arms for spot in arm.spots], ("shield", "spot"))
    free = {weapon.id for weapon in unit.weapons if weapon.held} | {method.id for method in unit.melee if method.held}
    for arm, item in unit.hands.items():
        yield from unknown(arm, [part.id for part in arms], ("hands", arm))
        yield from unknown(item, free, ("hands", arm))
        free = free - {item}
