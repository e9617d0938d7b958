"""From a setup as users write it, a scenario with its own units, pilots and tables, to a match's content."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.history import as_data
from tachiai.files import conform
from tachiai.games.mecha.content.bundled import HANGAR, SCENARIOS, UNITS, bundled
from tachiai.games.mecha.content.errata import with_lenders
from tachiai.games.mecha.content.hand_steps import with_steps_meant
from tachiai.games.mecha.content.loader import bundled_unit, load_pilot, load_tables, load_unit, refuse, standard_tables
from tachiai.games.mecha.content.scenario import Scenario, Setup
from tachiai.games.mecha.content.scenario_checks import scenario_problems
from tachiai.games.mecha.content.spellings import scenario_meant, with_edition_meant
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Pilot, Unit
from tachiai.games.mecha.content.unit_checks import Path, unit_problems, unknown
from tachiai.games.mecha.content.values import Id
from tachiai.text.spelling import fold

T = TypeVar("T")


class SetupExtras(Struct, frozen=True):
    """What a setup may have besides a scenario's own keys."""

    scenario: Id | None = None
    units: dict[Id, Any] = {}
    pilots: dict[Id, Any] = {}
    rules: dict[str, Any] = {}


class SetupProblems:
    """Gathers the problems of each piece of a setup, so that all are reported together."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def attempt(self, load: Callable[[Any], T], data: object, *path: str) -> T | None:
        try:
            return load(data)
        except ContentError as error:
            self.note(error.problems, path)
            return None

    def note(self, problems: Iterable[Problem], path: Path) -> None:
        self.problems += (replace(problem, path=(*path, *problem.path)) for problem in problems)


def load_setup(data: object, base: Setup | None = None) -> Setup:
    """A match's content from a written setup. With a base, `data` holds only what changes. Raises ContentError."""
    given = {fold(key): value for key, value in conform(with_edition_meant(data), dict[str, Any]).items()}
    extras = conform({key: given.pop(key) for key in SetupExtras.__struct_fields__ if key in given}, SetupExtras)
    found, before = SetupProblems(), base.tables if base else standard_tables()
    scenario = found.attempt(partial(_load_scenario, extras, base), _starting_point(extras, given, base) | given)
    tables = found.attempt(partial(load_tables, base=before), extras.rules, "rules") if extras.rules else before
    units = _units(found, extras, base, scenario, tables or before)
    pilots = _pilots(found, extras, base)
    if scenario:
        found.note(scenario_problems(scenario, units, pilots), ())
    if found.problems or not scenario or not tables:
        raise ContentError(found.problems, field=found.problems[0].field or None)
    sound = {name: unit for name, unit in units.items() if unit}
    fielded = {name: sound[name] for name in with_lenders(_fielded(scenario, extras, base), sound)}
    flying = {entrant.pilot: pilot for entrant in scenario.machines if (pilot := pilots[entrant.pilot])}
    uploaded = tuple(sorted(name for name, unit in fielded.items() if not _is_our_unit(name, unit, base)))
    return Setup(scenario, fielded, flying, tables, uploaded, house_rules=not _are_our_tables(tables, base))


def _is_our_unit(name: str, unit: Unit, base: Setup | None) -> bool:
    """Whether a unit ships with the game, or did so with these numbers when the match began."""
    was_ours = base is not None and name not in base.uploaded and unit == base.units.get(name)
    return was_ours or (name in UNITS and unit == bundled_unit(name))


def _are_our_tables(tables: Tables, base: Setup | None) -> bool:
    """Whether tables are the base game's, or were when the match began."""
    return tables == standard_tables() or (base is not None and not base.house_rules and tables == base.tables)


def _fielded(scenario: Scenario, extras: SetupExtras, base: Setup | None) -> list[str]:
    """The units that a match needs: its machines' and, in a guided start, whatever a player might pick."""
    entered = [entrant.unit for entrant in scenario.machines]
    return [*entered, *HANGAR, *(base.uploaded if base else ()), *extras.units] if scenario.guided else entered


def _starting_point(extras: SetupExtras, given: Mapping[str, object], base: Setup | None) -> dict[str, object]:
    if extras.scenario is not None:
        refuse(unknown(fold(extras.scenario), SCENARIOS, ("scenario",)))
        return bundled(f"scenarios/{fold(extras.scenario)}")
    if base:
        return dict(as_data(base.scenario))
    return {} if "machines" in given or "format" in given else bundled(f"scenarios/{SCENARIOS[0]}")


def _load_scenario(extras: SetupExtras, base: Setup | None, data: dict[str, object]) -> Scenario:
    units = [*extras.units, *(base.units if base else ()), *UNITS]
    pilots = [*extras.pilots, *(base.pilots if base else ()), *bundled("pilots")]
    return scenario_meant(conform(with_steps_meant(data), Scenario), units, pilots)


def _units(
    found: SetupProblems, extras: SetupExtras, base: Setup | None, scenario: Scenario | None, tables: Tables
) -> dict[str, Unit | None]:
    known = {name: bundled_unit(name) for name in UNITS} | (base.units if base else {})
    wanted = set(_fielded(scenario, extras, base)) if scenario else set()
    # New tables may no longer fit a unit that was checked against the old ones.
    for name in sorted((wanted & set(known)) - set(extras.units)) if extras.rules else ():
        found.note(unit_problems(known[name], tables), ("units", name))
    load = partial(load_unit, tables=tables)
    return known | {name: found.attempt(load, unit, "units", name) for name, unit in extras.units.items()}


def _pilots(found: SetupProblems, extras: SetupExtras, base: Setup | None) -> dict[str, Pilot | None]:
    known = {name: load_pilot(pilot) for name, pilot in bundled("pilots").items()} | (base.pilots if base else {})
    return known | {name: found.attempt(load_pilot, pilot, "pilots", name) for name, pilot in extras.pilots.items()}
