"""A row of the master's sheet as the page shows it: in words, with what can be entered on it."""

from dataclasses import dataclass
from hashlib import blake2b

import msgspec

from tachiai.games.mecha.narration import rulings
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.by_hand.sheet import Row
from tachiai.games.mecha.rules.orders import Ruling
from tachiai.text import Message


@dataclass(frozen=True)
class FactLine:
    machine: str | None
    facts: tuple[Message, ...]


@dataclass(frozen=True)
class PlaceGroup:
    """A part with its spots, or with no name the things that belong to no part."""

    name: object | None
    places: tuple[tuple[str, object], ...]


@dataclass(frozen=True)
class ShownRow:
    row: Row
    identity: str
    """Differs once the facts do, so that what was typed for one question never answers another."""
    title: Message
    facts: tuple[FactLine, ...]
    ours: Message
    outcome: Message
    entry: Ruling
    entered: Message | None
    results: tuple[tuple[bool, Message], ...]
    places: tuple[PlaceGroup, ...]


def shown_row(names: Names, row: Row) -> ShownRow:
    results = (True, False) if "passed" in row.takes else ()
    return ShownRow(
        row=row,
        identity=blake2b(msgspec.json.encode((row.key, row.facts)), digest_size=8).hexdigest(),
        title=_title(names, row),
        facts=_fact_lines(names, row),
        ours=rulings.outcome_in_words(names, row.kind, row.machine, row.ours),
        outcome=rulings.outcome_in_words(names, row.kind, row.machine, row.outcome),
        entry=row.entry or Ruling(),
        entered=rulings.entry_in_words(names, row.kind, row.machine, row.entry) if row.entry else None,
        results=tuple((passed, rulings.RESULTS[row.kind, passed]) for passed in results),
        places=_place_groups(names, row),
    )


def _title(names: Names, row: Row) -> Message:
    """With the shot, blow or spot that tells it from others of its kind."""
    title = rulings.title_in_words(names, row)
    which: list[object] = [rulings.fact_in_words(names, fact) for fact in row.facts if fact.name in ("shot", "blow")]
    which += [names.spot(row.machine, str(fact.value)) for fact in row.facts if fact.name == "spot"]
    return Message("row::{title} ({which})", title=title, which=which) if which else title


def _fact_lines(names: Names, row: Row) -> tuple[FactLine, ...]:
    untitled = (each for each in row.facts if each.name not in ("shot", "blow", "spot"))
    by_machine = rulings.facts_by_machine(names, untitled)
    return tuple(FactLine(machine, tuple(facts)) for machine, facts in by_machine.items())


def _place_groups(names: Names, row: Row) -> tuple[PlaceGroup, ...]:
    parts = {part for hardware in names.field.forms_of(row.machine).values() for part in hardware.parts}
    by_part: dict[str | None, list[tuple[str, object]]] = {}
    for place in row.places:
        part, name = place.partition(".")[0], names.spot(row.machine, place)
        if place in parts:
            name = Message("{part}: roll for the spot", part=name)
        by_part.setdefault(part if part in parts else None, []).append((place, name))
    return tuple(PlaceGroup(part and names.spot(row.machine, part), tuple(places)) for part, places in by_part.items())
