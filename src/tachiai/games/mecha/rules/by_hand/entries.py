"""From the master's order as it was sent to the one that the referee will follow, or to its problems (base-15)."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from tachiai.core.errors import FaultyOrderError, Problem, StaleRequestError
from tachiai.core.events import MASTER
from tachiai.core.names import plain
from tachiai.games.mecha.content.spellings import meant
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.narration.rulings import ENTRY_KEYS, title_in_words
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand.sheet import Row, Sheet
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import RULINGS, MasterOrder, Ruling
from tachiai.text import LANGUAGES, Message, render
from tachiai.text.spelling import fold

DECIDING = ("number", "book_number", "passed")
Fault = tuple[str, Message]


def checked_order(field: Battlefield, sheet: Sheet, data: object) -> MasterOrder:
    order, names = typed(data, MasterOrder), Names(field, MASTER)
    if order.sheet is not None and fold(order.sheet) != sheet.id:
        message = Message("These rulings were written for another sheet. Read the present one.")
        raise StaleRequestError(message, field="sheet", rule="base-15")
    rows = {fold(row.key): row for row in sheet.rows} | {row.key: row for row in sheet.rows}
    rulings, problems = {}, []
    for key, entry in order.rulings.items():
        row = rows.get(key) or rows.get(fold(key))
        if row is None or row.key in rulings:
            message = Message("The sheet has no row {key}, or it is named twice.", key=key[:100])
            problems.append(Problem(message, (RULINGS, key[:100]), rule="base-15"))
            continue
        rulings[row.key] = entry = replace(entry, place=entry.place and _place_meant(names, row, entry.place))
        for name, fault in _faults(row, entry):
            message = Message("refusal::{name}: {problem}", name=title_in_words(names, row), problem=fault)
            problems.append(Problem(message, (RULINGS, row.key, name), rule="base-15"))
    if problems:
        raise FaultyOrderError(problems)
    return MasterOrder(dict(sorted(rulings.items())), order.rework, sheet.id)


def _place_meant(names: Names, row: Row, written: str) -> str:
    """The place with this ID, or with this name in either language. A part comes before the spot of the same name."""
    if (place := meant(written, row.places)) in row.places:
        return place
    named = [place for place in row.places if plain(written) in _spellings(names.spot(row.machine, place))]
    named = [place for place in named if "." not in place] or named
    return named[0] if len(named) == 1 else written


def _spellings(name: object) -> set[str]:
    return {plain(render(name, language)) for language in LANGUAGES}


def _faults(row: Row, entry: Ruling) -> Iterator[Fault]:
    given = [name for name, value in asdict(entry).items() if value is not None]
    if unwanted := [name for name in given if name not in row.takes]:
        wanted = [ENTRY_KEYS[name] for name in row.takes]
        for name in unwanted:
            yield name, Message("This row has no {given}. It takes: {wanted}.", given=ENTRY_KEYS[name], wanted=wanted)
        return
    if len(deciding := [name for name in given if name in DECIDING]) > 1:
        yield deciding[0], Message("Give one target number or the result, and not both.")
    if entry.rounds and entry.rounds > row.most_rounds:
        yield "rounds", Message("No more rounds can land than {most}.", most=row.most_rounds)
    if entry.place is not None and entry.place not in (*row.places, row.ours.place):
        yield "place", not_among(entry.place, row.places)
    if entry.passed == (row.kind == "brace"):
        for name in (name for name in given if name in ("rounds", "power", "destruction", "place")):
            yield name, Message("With that result there is no {given}.", given=ENTRY_KEYS[name])
