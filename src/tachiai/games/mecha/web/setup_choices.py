"""The scenarios, units and editions that the form for a new battle offers."""

from tachiai.core.events import Data
from tachiai.games.mecha.content.amendments import CLAUSES, EDITIONS, SECTIONS, section_of
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.content.loader import bundled_unit
from tachiai.server.calls import HttpCall
from tachiai.text import Message

TITLES = {
    "mecha-5-2": Message("amendment::What a plan states"),
    "mecha-6": Message("amendment::All or nothing"),
    "mecha-6-1": Message("amendment::Swapping weapons"),
    "mecha-7-1-2": Message("amendment::Turning thrusters"),
    "mecha-8-8-2": Message("amendment::Who may react"),
    "mecha-8-9-2": Message("amendment::What may be covered"),
    "mecha-9-5": Message("amendment::Bracing and ramming"),
    "mecha-9-6": Message("amendment::After a collision"),
    "mecha-11-4": Message("amendment::Tracked targets"),
    "mecha-11-6-4": Message("amendment::The spotting direction"),
    "mecha-12-1": Message("amendment::Fire or melee"),
    "mecha-14-3-8": Message("amendment::Concentrated fire"),
    "mecha-14-3-9": Message("amendment::Simultaneous fire"),
    "mecha-16-3-2": Message("amendment::Claws"),
    "mecha-17-9": Message("amendment::Destroyed parts"),
    "mecha-17-10": Message("amendment::Destroyed spots"),
    "mecha-19-1": Message("amendment::Defence in melee"),
    "mecha-20-2": Message("amendment::Empty things do not explode"),
    "mecha-20-6": Message("amendment::Heads and joints"),
    "mecha-20-8": Message("amendment::Shield and weapon on one arm"),
    "mecha-22-2": Message("amendment::Waking"),
    "mecha-33-1": Message("amendment::Declaring a dazzle beam"),
    "mecha-33-2": Message("amendment::A dazzle beam's reach"),
    "mecha-33-3": Message("amendment::Dazzled only once"),
    "mecha-50": Message("amendment::Remote weapons"),
    "mecha-52-2": Message("amendment::Incoms"),
    "mecha-52-5": Message("amendment::Two-handed launchers"),
    "mecha-52-6": Message("amendment::Hand beams"),
    "cards": Message("amendment::Card errata"),
    "match-1": Message("amendment::The full-sized map"),
    "match-2": Message("amendment::Partial hexes are off the board"),
    "match-3": Message("amendment::Entering the map"),
    "match-4": Message("amendment::No remote weapons by mail"),
    "match-5": Message("amendment::Starting inertia"),
    "match-6": Message("amendment::Leaving the map"),
    "match-7": Message("amendment::A resignation must be accepted"),
    "match-8": Message("amendment::Victory at the turn limit"),
    "match-9": Message("amendment::The scenario's goals"),
}
SWITCHES = TITLES | {
    clause: Message("{title}: only {clause}", title=TITLES[section_of(clause)], clause=clause)
    for clause in CLAUSES
    if clause not in TITLES
}
"""All that a scenario can switch off: each section, and then each clause of a section that has several."""


def with_setup_choices(call: HttpCall, terms: Data) -> Data:
    """A battle's terms, and all that they could be changed to."""
    units = {name: {"name": bundled_unit(name).name, "about": bundled_unit(name).about} for name in UNITS}
    own_units = {name: terms["units"][name] | {"about": ""} for name in terms["uploaded"]}
    return terms | {
        "units": units | own_units,
        "pilots": bundled("pilots") | terms["pilots"],
        "editions": EDITIONS,
        "sections": {section: TITLES[section] for section in SECTIONS},
    }
