"""Matching typed ids to known ones. A spot typed `Cockpit` must still be fatal, and sides `Blue` and `blue` are one."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date

from msgspec.structs import replace

from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.maps import board_meant
from tachiai.games.mecha.content.scenario import Entrant, Goal, Scenario
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Barrier, Form, Part, Spot, Unit
from tachiai.games.mecha.content.unit_checks import JOINTS, spot_keys
from tachiai.games.mecha.content.values import SIDES, BySide, hex_meant
from tachiai.text.spelling import fold

YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)日?", re.ASCII)


def meant(typed: str, known: Collection[str]) -> str:
    """The known word that differs only in letter case or width, or else what was typed."""
    if typed in known:
        return typed
    folded = fold(typed)
    return next((word for word in known if fold(word) == folded), typed)


def _all_meant(typed: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
    return tuple(meant(word, known) for word in typed)


def with_edition_meant(setup: object) -> object:
    if not isinstance(setup, Mapping):
        return setup
    return {key: _date_meant(value) if fold(str(key)) == "edition" else value for key, value in setup.items()}


def _date_meant(typed: object) -> object:
    """An edition's date in ISO form, from one such as 2004/1/7. One with its year last is left to be refused."""
    found = YEAR_FIRST.fullmatch(fold(str(typed))) if isinstance(typed, str | date) else None
    return f"{found[1]}-{found[2]:0>2}-{found[3]:0>2}" if found else typed


def unit_meant(unit: Unit, tables: Tables) -> Unit:
    unit = _card_meant(unit, tables)
    ma, docked = (form and _form_meant(unit, form, tables) for form in (unit.ma, unit.docked))
    return replace(unit, ma=ma, docked=docked)


def _form_meant(unit: Unit, form: Form, tables: Tables) -> Form:
    both = replace(
        unit,
        parts=form.parts + unit.parts,
        weapons=form.weapons + unit.weapons,
        thrusters=form.thrusters,
        melee=form.melee,
        hit_table=form.hit_table or unit.hit_table,
        barrier=form.barrier,
    )
    both = _card_meant(both, tables)
    return replace(
        form,
        parts=both.parts[: len(form.parts)],
        weapons=both.weapons[: len(form.weapons)],
        thrusters=both.thrusters,
        melee=both.melee,
        hit_table=form.hit_table and both.hit_table,
        barrier=both.barrier,
        uses=_all_meant(form.uses, unit.ids()),
        without=_all_meant(form.without, [*unit.ids(), "shield", "barrier"]),
    )


def _card_meant(unit: Unit, tables: Tables) -> Unit:
    words = dict.fromkeys([*bundled("words"), *tables.effects, *tables.melee.limbs, *JOINTS])
    unit = replace(unit, parts=tuple(_part_meant(part, words) for part in unit.parts))
    parts, spots = [part.id for part in unit.parts], dict.fromkeys(spot_keys(unit))
    weapons = [
        replace(
            each, id=meant(each.id, words), arc=_all_meant(each.arc, tables.arcs), spots=_all_meant(each.spots, spots)
        )
        for each in unit.weapons
    ]
    reaches = tables.melee.reaches
    methods = [
        replace(each, id=meant(each.id, words), reach=meant(each.reach, reaches), limbs=_all_meant(each.limbs, parts))
        for each in unit.melee
    ]
    items = [each.id for each in weapons] + [each.id for each in methods]
    return replace(
        unit,
        hit_table=BySide(*(_all_meant(unit.hit_table.on(side), parts) for side in SIDES)),
        thrusters=tuple(
            replace(each, id=meant(each.id, words), spot=meant(each.spot, spots)) for each in unit.thrusters
        ),
        parts=tuple(
            replace(part, spots=tuple(_links_meant(spot, spots) for spot in part.spots)) for part in unit.parts
        ),
        weapons=tuple(replace(each, mode_of=each.mode_of and meant(each.mode_of, items)) for each in weapons),
        barrier=unit.barrier and _barrier_meant(unit.barrier, spots),
        melee=tuple(methods),
        shield=unit.shield and replace(unit.shield, spot=meant(unit.shield.spot, spots)),
        hands={meant(arm, parts): meant(item, items) for arm, item in unit.hands.items()},
    )


def _links_meant(spot: Spot, spots: Collection[str]) -> Spot:
    blast = spot.blast and replace(spot.blast, spot=meant(spot.blast.spot, spots))
    return replace(spot, blast=blast, behind=spot.behind and meant(spot.behind, [*spots, "shield"]))


def _barrier_meant(barrier: Barrier, spots: Collection[str]) -> Barrier:
    binders = {side: meant(spot, spots) for side, spot in barrier.binders.items()}
    return replace(barrier, spot=barrier.spot and meant(barrier.spot, spots), binders=binders)


def _part_meant(part: Part, words: Collection[str]) -> Part:
    name = meant(part.id, words)
    spots = (
        replace(spot, id=meant(meant(spot.id, [name]), words), effect=spot.effect and meant(spot.effect, words))
        for spot in part.spots
    )
    return replace(part, id=name, spots=tuple(spots))


def scenario_meant(scenario: Scenario, units: Collection[str], pilots: Collection[str]) -> Scenario:
    ids = [each.id for each in scenario.machines]
    entrants: list[Entrant] = []
    for each in scenario.machines:
        seat = meant(each.seat, [*ids, *(other.seat for other in entrants)]) or each.id
        side = meant(each.side, [*ids, *(other.side for other in entrants)]) or seat
        placed = replace(each, seat=seat, side=side, at=hex_meant(each.at), enter=hex_meant(each.enter))
        entrants.append(replace(placed, unit=meant(each.unit, units), pilot=meant(each.pilot, pilots)))
    sides = [each.side for each in entrants]
    goals = (
        Goal(meant(goal.side, sides), goal.kind, _all_meant(goal.machines, ids), tuple(map(hex_meant, goal.hexes)))
        for goal in scenario.goals
    )
    return replace(
        scenario,
        off=tuple(map(fold, scenario.off)),
        machines=tuple(entrants),
        home=meant(scenario.home, ids),
        map=board_meant(scenario.map, [each.at or each.enter for each in entrants]),
        goals=tuple(goals),
    )
