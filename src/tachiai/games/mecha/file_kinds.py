"""The files that users write for this game."""

from functools import partial

from tachiai.core.errors import Problem
from tachiai.core.history import as_data
from tachiai.editor.file_writer import TEXT, forms_of
from tachiai.editor.unread import refusing_unread
from tachiai.files import Document
from tachiai.files.kinds import DocumentKind, Understood
from tachiai.files.limits import capped
from tachiai.games.mecha.cards.overlays import house_rules, whole_tables
from tachiai.games.mecha.cards.reader import CardReader
from tachiai.games.mecha.cards.schema import MAP, PILOT, RULES, SCENARIO, UNIT
from tachiai.games.mecha.cards.writer import CardWriter
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.content.cast import Cast, names_in_words
from tachiai.games.mecha.content.errata import errata_report
from tachiai.games.mecha.content.forms import every_form
from tachiai.games.mecha.content.loader import bundled_unit, load_map, load_pilot, load_tables, load_unit
from tachiai.games.mecha.content.notation import in_usual_words
from tachiai.games.mecha.content.setup import load_setup
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.guided.rules import rules_for
from tachiai.games.mecha.mail.file_kind import POST
from tachiai.games.mecha.narration.house_terms import (
    abilities_in_words,
    cast_of,
    costs_in_words,
    idle_in_words,
    rules_in_words,
)
from tachiai.text import Message

card_forms = partial(forms_of, writer=CardWriter)


def understand_unit(document: Document) -> Understood:
    unit = document.loaded(refusing_unread(load_unit))
    summary = Message(
        "The unit {name} can be fielded. Thrust: {thrust}, weapons: {weapons}, parts: {parts}.",
        name=unit.name,
        thrust=unit.thrust,
        weapons=len(unit.weapons) + len(unit.melee),
        parts=len(unit.parts),
    )
    if unit.cost is not None:
        summary = Message("{summary} Cost: {cost}.", summary=summary, cost=unit.cost)
    errata = errata_report(unit)
    applied = [note.message for note in errata if note.applied]
    failed = [Problem(note.message, ("card",), severity="warning") for note in errata if not note.applied]
    warnings = document.located([*document.warnings, *failed])
    forms = card_forms(UNIT, in_usual_words(document.data))
    return Understood(summary, as_data(unit), warnings, unit.name, applied, forms)


def understand_pilot(document: Document) -> Understood:
    pilot = document.loaded(refusing_unread(load_pilot))
    summary = Message("The pilot {name} can fly, with {points} PP.", name=pilot.name, points=pilot.points)
    notes = [Message("Abilities: {abilities}", abilities=abilities_in_words(pilot))] if pilot.abilities else []
    return Understood(summary, as_data(pilot), document.warnings, pilot.name, notes, card_forms(PILOT, document.data))


def understand_scenario(document: Document) -> Understood:
    setup = document.loaded(load_setup)
    scenario = setup.scenario
    summary = Message(
        "The scenario can be played. Machines: {machines}, turn limit: {limit}.",
        machines=len(scenario.machines),
        limit=scenario.limit,
    )
    data = as_data(scenario) | {"units": {name: setup.units[name] for name in setup.uploaded}, "pilots": setup.pilots}
    if setup.house_rules:
        data["rules"] = setup.tables
    field = rules_for(setup).field
    absent = [
        Problem(
            Message("This battle does not have {name}.", name=each.in_words), ("rules", *each.path), severity="warning"
        )
        for each in cast_of(field).lacks(setup.tables)
    ]
    warnings = document.located([*document.warnings, *capped(absent)])
    notes = [*(() if scenario.guided else costs_in_words(field)), *idle_in_words(field)]
    return Understood(summary, as_data(data), warnings, scenario.name, notes, forms_of(SCENARIO, document.data, TEXT))


def understand_rules(document: Document) -> Understood:
    """A spreadsheet has all the tables, so that there is something to edit. Text has only what differs."""
    loaded = document.loaded(refusing_unread(load_tables))
    tables = as_data(loaded)
    forms = card_forms(RULES, tables) | forms_of(RULES, house_rules(whole_tables(tables)), TEXT)
    notes = _additions(loaded) if loaded.modifiers or loaded.roll_tables else []
    return Understood(Message("These tables can be used."), tables, document.warnings, notes=notes, forms=forms)


def _additions(tables: Tables) -> list[Message]:
    """The modifiers and tables as they were understood. A slip cannot be told from a name in another file."""
    units = {name: every_form(bundled_unit(name)).values() for name in UNITS}
    cast = Cast(units, {name: load_pilot(pilot) for name, pilot in bundled("pilots").items()})
    notes = rules_in_words(tables, cast)
    if names := names_in_words(cast.lacks(tables)):
        notes.append(Message("Your own units and pilots must supply these, as spelt here: {names}.", names=names))
    return notes


def understand_map(document: Document) -> Understood:
    board = document.loaded(load_map)
    summary = Message("The map can be used. Columns: {columns}, rows: {rows}.", columns=board.columns, rows=board.rows)
    return Understood(summary, as_data(board), document.warnings, board.name, forms=forms_of(MAP, document.data, TEXT))


KINDS = (
    DocumentKind(UNIT.format, Message("Mecha unit"), understand_unit, partial(CardReader.read, UNIT)),
    DocumentKind(PILOT.format, Message("Mecha pilot"), understand_pilot, partial(CardReader.read, PILOT)),
    DocumentKind(SCENARIO.format, Message("Mecha scenario"), understand_scenario),
    DocumentKind(MAP.format, Message("Mecha map"), understand_map),
    DocumentKind(RULES.format, Message("Mecha tables"), understand_rules, partial(CardReader.read, RULES)),
    POST,
)
