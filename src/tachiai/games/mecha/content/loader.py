"""From loose data to checked units, pilots and tables. Each function raises ContentError with every problem."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.history import as_data
from tachiai.files import conform
from tachiai.files.limits import capped
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.maps import board_meant, board_problems
from tachiai.games.mecha.content.modifier_checks import pilot_problems
from tachiai.games.mecha.content.modifier_spellings import with_tables_meant, with_words_meant
from tachiai.games.mecha.content.notation import in_plain_fields
from tachiai.games.mecha.content.spellings import unit_meant
from tachiai.games.mecha.content.table_checks import table_problems
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import SHIELD, Form, Method, Part, Pilot, Spot, Thruster, Unit, Weapon
from tachiai.games.mecha.content.unit_checks import unit_problems
from tachiai.text.spelling import fold

Named = TypeVar("Named", Part, Spot, Thruster, Weapon, Method)
Fitted = TypeVar("Fitted", Unit, Form)


def refuse(problems: Iterable[Problem]) -> None:
    if found := capped(list(problems)):
        raise ContentError(found, field=found[0].field or None)


@cache
def standard_tables() -> Tables:
    return conform(bundled("tables"), Tables)


def load_tables(overlay: object, base: Tables | None = None) -> Tables:
    """The base tables, by default the standard ones, with an overlay that holds only what differs."""
    whole = overlaid(as_data(base or standard_tables()), overlay)
    tables = with_tables_meant(conform(with_words_meant(whole), Tables))
    refuse(table_problems(tables))
    return tables


def overlaid(base: object, overlay: object) -> Any:
    if not (isinstance(base, dict) and isinstance(overlay, Mapping)):
        return overlay
    merged: dict[Any, object] = dict(base)
    for typed, value in overlay.items():
        key = fold(typed) if isinstance(typed, str) else typed
        merged[key] = overlaid(base.get(key), value)
    return merged


def load_pilot(data: object) -> Pilot:
    pilot = conform(data, Pilot)
    refuse(pilot_problems(pilot))
    return pilot


def load_map(data: object) -> Board:
    board = board_meant(conform(data, Board))
    refuse(board_problems(board))
    return board


def load_unit(data: object, tables: Tables | None = None) -> Unit:
    tables = tables or standard_tables()
    unit = _with_names(unit_meant(conform(in_plain_fields(data), Unit), tables))
    refuse(unit_problems(unit, tables))
    return unit


@cache
def bundled_unit(name: str) -> Unit:
    return load_unit(bundled(f"units/{name}"))


def _named(thing: Named) -> Named:
    """The thing with a name. Common ids, such as `shoulder`, have a bundled one, and any other is its own name."""
    return thing if thing.name else replace(thing, name=bundled("words").get(thing.id, thing.id))


def _all_named(unit: Fitted) -> Fitted:
    return replace(
        unit,
        parts=tuple(replace(_named(part), spots=tuple(map(_named, part.spots))) for part in unit.parts),
        thrusters=tuple(map(_named, unit.thrusters)),
        weapons=tuple(map(_named, unit.weapons)),
        melee=tuple(map(_named, unit.melee)),
    )


def _with_names(unit: Unit) -> Unit:
    return replace(
        _all_named(unit),
        ma=unit.ma and _all_named(unit.ma),
        docked=unit.docked and _all_named(unit.docked),
        shield=unit.shield and replace(unit.shield, name=unit.shield.name or bundled("words")[SHIELD]),
    )
