"""What can be wrong with tables whose every field has the right type."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.games.mecha.content.modifier_checks import addition_problems
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit_checks import not_rising, unknown, wrong_length
from tachiai.games.mecha.content.values import SIDES
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.text import Message


def table_problems(tables: Tables) -> Iterator[Problem]:
    banded = {
        ("spot", "by_range"): tables.spot.by_range,
        ("fire", "by_speed"): tables.fire.by_speed,
        ("brace", "power"): tables.brace.power,
        ("faint", "lpp"): tables.faint.lpp,
    }
    for path, bands in banded.items():
        yield from not_rising(bands.upto, (*path, "upto"))
        yield from wrong_length(bands.values, len(bands.upto), (*path, "values"))
    if min(tables.faint.lpp.values) < 0:
        yield Problem(Message("This must be at least {bound}.", bound=0), ("faint", "lpp", "values"))
    yield from not_rising(tables.fire.ranges, ("fire", "ranges"))
    yield from _damage_problems(tables)
    for name in ("arm_with_shield", "arm_with_weapon", "arm_with_both"):
        faces = len(outcomes(tables.location.arm_dice))
        yield from wrong_length(getattr(tables.location, name), faces, ("location", name))
    for name, reach in tables.melee.reaches.items():
        yield from unknown(reach.arc, tables.arcs, ("melee", "reaches", name, "arc"))
    yield from unknown(tables.special.dazzle_arc, tables.arcs, ("special", "dazzle_arc"))
    if sorted(hour for side in SIDES for hour in tables.sides.on(side)) != list(range(1, 13)):
        yield Problem(Message("Each hour from 1 to 12 belongs to exactly one side."), ("sides",))
    yield from addition_problems(tables)


def _damage_problems(tables: Tables) -> Iterator[Problem]:
    damage = tables.damage
    yield from not_rising(damage.margins, ("damage", "margins"))
    yield from not_rising(damage.rolls, ("damage", "rolls"))
    yield from wrong_length(damage.cells, len(damage.margins), ("damage", "cells"))
    for index, row in enumerate(damage.cells):
        yield from wrong_length(row, len(damage.rolls), ("damage", "cells", index))
