"""Matching typed ids to known ones. A spot typed `Cockpit` must still be fatal, and sides `Blue` and `blue` are one."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date

from msgspec.structs import replace

from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.maps import board_meant
from tachiai.games.mecha.content.scenario import Entrant, Goal, Scenario
from tachiai.games.mecha.content.synonyms import Roster, usual_id
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import SHIELD, Barrier, Form, Method, Part, Spot, Thruster, Unit, Weapon
from tachiai.games.mecha.content.unit_checks import JOINTS
from tachiai.games.mecha.content.values import SIDES, BySide, hex_meant
from tachiai.text import as_name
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
    things = _roster([*unit.thrusters, *unit.weapons, *unit.melee, *unit.parts])
    return replace(
        form,
        parts=both.parts[: len(form.parts)],
        weapons=both.weapons[: len(form.weapons)],
        thrusters=both.thrusters,
        melee=both.melee,
        hit_table=form.hit_table and both.hit_table,
        barrier=both.barrier,
        uses=tuple(map(things.meant, form.uses)),
        without=tuple(_word_meant(things.meant(each), [SHIELD, "barrier"]) for each in form.without),
    )


class SpotRoster:
    """A card's parts, and their spots."""

    def __init__(self, parts: Collection[Part]) -> None:
        self.parts = _roster(parts)
        self._spots = {part.id: _roster(part.spots, part.kind) for part in parts}

    def meant(self, typed: str) -> str:
        part, _dot, spot = typed.replace("．", ".").partition(".")
        spots = self._spots.get(part := self.parts.meant(part))
        return f"{part}.{spot}" if spots and (spot := spots.meant(spot)) in spots.names else typed


def _roster(things: Iterable[Part | Spot | Weapon | Method | Thruster], limb: str = "") -> Roster:
    return Roster({each.id: list(as_name(each.name).values()) if each.name else [] for each in things}, limb)


def _word_meant(typed: str, known: Collection[str]) -> str:
    return Roster(dict.fromkeys(known, ())).meant(typed)


def _card_meant(unit: Unit, tables: Tables) -> Unit:
    effects = dict.fromkeys([*tables.effects, *JOINTS])
    words = dict.fromkeys([*bundled("words"), *effects, *tables.melee.limbs])
    unit = replace(unit, parts=tuple(_part_meant(part, words, effects) for part in unit.parts))
    spots = SpotRoster(unit.parts)
    parts = spots.parts
    weapons = [
        replace(
            each,
            id=meant(each.id, words),
            arc=tuple(_word_meant(arc, tables.arcs) for arc in each.arc),
            spots=tuple(map(spots.meant, each.spots)),
        )
        for each in unit.weapons
    ]
    reaches = tables.melee.reaches
    methods = [
        replace(
            each, id=meant(each.id, words), reach=meant(each.reach, reaches), limbs=tuple(map(parts.meant, each.limbs))
        )
        for each in unit.melee
    ]
    items = _roster([*weapons, *methods])
    return replace(
        unit,
        hit_table=BySide(*(tuple(map(parts.meant, unit.hit_table.on(side))) for side in SIDES)),
        thrusters=tuple(
            replace(each, id=meant(each.id, words), spot=spots.meant(each.spot)) for each in unit.thrusters
        ),
        parts=tuple(
            replace(part, spots=tuple(_links_meant(spot, spots) for spot in part.spots)) for part in unit.parts
        ),
        weapons=tuple(replace(each, mode_of=each.mode_of and items.meant(each.mode_of)) for each in weapons),
        barrier=unit.barrier and _barrier_meant(unit.barrier, spots),
        melee=tuple(methods),
        shield=unit.shield and replace(unit.shield, spot=spots.meant(unit.shield.spot)),
        hands={parts.meant(arm): items.meant(item) for arm, item in unit.hands.items()},
    )


def _links_meant(spot: Spot, spots: SpotRoster) -> Spot:
    blast = spot.blast and replace(spot.blast, spot=spots.meant(spot.blast.spot))
    return replace(spot, blast=blast, behind=spot.behind and _word_meant(spots.meant(spot.behind), [SHIELD]))


def _barrier_meant(barrier: Barrier, spots: SpotRoster) -> Barrier:
    binders = {side: spots.meant(spot) for side, spot in barrier.binders.items()}
    return replace(barrier, spot=barrier.spot and spots.meant(barrier.spot), binders=binders)


def _part_meant(part: Part, words: Collection[str], effects: Collection[str]) -> Part:
    name = meant(part.id, words)
    spots = tuple(replace(spot, id=meant(meant(spot.id, [name]), words)) for spot in part.spots)
    part = _with_its_own_spot(replace(part, id=name, spots=spots))
    return replace(part, spots=tuple(_effect_meant(spot, part, effects) for spot in part.spots))


def _with_its_own_spot(part: Part) -> Part:
    """The spot 頭 is the part 頭部 itself."""
    own = next((spot for spot in part.spots if usual_id(spot.id) in (usual_id(part.id), part.kind)), None)
    if own is None or part.own_spot():
        return part
    renamed = replace(own, id=part.kind if usual_id(own.id) == part.kind else part.id)
    return replace(part, spots=tuple(renamed if spot is own else spot for spot in part.spots))


def _effect_meant(spot: Spot, part: Part, effects: Collection[str]) -> Spot:
    """A spot keeps the id that it was given, and has the effect of the word that this stands for."""
    if spot.effect:
        return replace(spot, effect=_word_meant(spot.effect, effects))
    word = usual_id(spot.id, part.kind)
    is_implied = word in effects and word != part.kind and spot.id not in effects and spot is not part.own_spot()
    return replace(spot, effect=word) if is_implied else spot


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
