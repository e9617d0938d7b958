"""The files that users write for this game."""

from collections.abc import Callable
from typing import TypeVar

from tachiai.core.errors import ContentError
from tachiai.core.files import Document
from tachiai.core.files.kinds import DocumentKind, Understood
from tachiai.core.history import as_data
from tachiai.games.mecha.content.reading import load_pilot, load_tables, load_unit
from tachiai.games.mecha.content.setup import load_setup
from tachiai.text import Message

T = TypeVar("T")


def _loaded(document: Document, load: Callable[[object], T]) -> T:
    try:
        return load(document.data)
    except ContentError as error:
        raise ContentError(document.located([*error.problems, *document.warnings])) from None


def understand_unit(document: Document) -> Understood:
    unit = _loaded(document, load_unit)
    summary = Message(
        "The unit {name} can be fielded. Thrust: {thrust}, weapons: {weapons}, parts: {parts}.",
        name=unit.name,
        thrust=unit.thrust,
        weapons=len(unit.weapons) + len(unit.melee),
        parts=len(unit.parts),
    )
    return Understood(summary, as_data(unit), document.warnings, unit.name)


def understand_pilot(document: Document) -> Understood:
    pilot = _loaded(document, load_pilot)
    summary = Message("The pilot {name} can fly, with {points} PP.", name=pilot.name, points=pilot.points)
    return Understood(summary, as_data(pilot), document.warnings, pilot.name)


def understand_scenario(document: Document) -> Understood:
    setup = _loaded(document, load_setup)
    scenario = setup.scenario
    summary = Message(
        "The scenario can be played. Machines: {machines}, turn limit: {limit}.",
        machines=len(scenario.machines),
        limit=scenario.limit,
    )
    data = as_data(scenario) | {"units": {name: setup.units[name] for name in setup.uploaded}, "pilots": setup.pilots}
    if setup.house_rules:
        data["rules"] = setup.tables
    return Understood(summary, as_data(data), document.warnings, scenario.name)


def understand_rules(document: Document) -> Understood:
    return Understood(Message("These tables can be used."), as_data(_loaded(document, load_tables)), document.warnings)


KINDS = (
    DocumentKind("mecha-unit/1", Message("Mecha unit"), understand_unit),
    DocumentKind("mecha-pilot/1", Message("Mecha pilot"), understand_pilot),
    DocumentKind("mecha-scenario/1", Message("Mecha scenario"), understand_scenario),
    DocumentKind("mecha-rules/1", Message("Mecha tables"), understand_rules),
)
