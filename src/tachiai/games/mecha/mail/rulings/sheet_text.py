"""The master's sheet as text. It is also the form for the answer: all but its rows' numbers are remarks."""

from collections.abc import Iterator

from tachiai.core.events import MASTER
from tachiai.games.mecha.mail.grammar import COLONS
from tachiai.games.mecha.mail.rulings.entries import examples_for
from tachiai.games.mecha.mail.rulings.places import Places
from tachiai.games.mecha.mail.rulings.vocabulary import SHEET
from tachiai.games.mecha.mail.writer import remark
from tachiai.games.mecha.narration import rulings
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand.sheet import Row, SheetView, Standing
from tachiai.text import Language, Message

FOR_THE_MASTER = Message("For the master only")
HOW_TO_ANSWER = Message(
    "After a row's number, give a target number for us to roll against, or the result. "
    "A blank row stands as shown. To change nothing, answer “accept”. "
    "To see what follows before anything is applied, add the line “rework”."
)
MARKS = {"new": Message("sheet::(new) {title}"), "changed": Message("sheet::(changed) {title}")}


def sheet_as_text(field: Battlefield, sheet: SheetView, language: Language) -> str:
    names = Names(field, MASTER)
    advice = HOW_TO_ANSWER if sheet.rows else Message("There is nothing to rule on. Answer “accept” to go on.")
    paragraphs = [[remark(FOR_THE_MASTER, language), remark(advice, language), SHEET.line(sheet.id, language)]]
    paragraphs.append([remark(line, language) for line in news_of(field, sheet)])
    paragraphs.append([remark(line, language) for line in _positions(sheet, names)])
    for number, row in enumerate(sheet.rows, 1):
        remarks = [remark(line, language) for line in _row_in_words(number, row, names, language)]
        paragraphs.append([*remarks, f"{number}{COLONS[language]}"])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def news_of(field: Battlefield, sheet: SheetView) -> Iterator[Message]:
    """Why a sheet has come back, if it has."""
    if marked := [number for number, row in enumerate(sheet.rows, 1) if row.mark]:
        yield Message("Nothing is applied yet. These rows are new or have changed: {rows}", rows=marked)
    yield from (_set_aside(row, Names(field, MASTER)) for row in sheet.dropped)


def _positions(sheet: SheetView, names: Names) -> Iterator[Message]:
    """The players have not been told of the moves yet, so no report has these."""
    for machine, standing in sheet.standings.items() if sheet.rows else ():
        facts = [*_place(standing)]
        yield Message("standing::{name}: {facts}", name=names.machine(machine), facts=facts)


def _place(standing: Standing) -> Iterator[Message]:
    yield Message("standing::in {hex}", hex=standing.hex)
    yield Message("standing::facing {facing}", facing=standing.facing)
    if standing.altitude:
        yield Message("standing::altitude {altitude}", altitude=standing.altitude)


def _set_aside(row: Row, names: Names) -> Message:
    entry = row.entry and rulings.entry_in_words(names, row.kind, row.machine, row.entry)
    return Message(
        "Set aside, since the row has gone or changed: {title}: {entry}",
        title=rulings.title_in_words(names, row),
        entry=entry,
    )


def _row_in_words(number: int, row: Row, names: Names, language: Language) -> Iterator[Message]:
    title = rulings.title_in_words(names, row)
    marked = Message(MARKS[row.mark].template, title=title) if row.mark else title
    yield Message("sheet::■ {row}. {title}", row=number, title=marked)
    yield from rulings.facts_in_words(names, row)
    if working := rulings.working_in_words(row):
        yield working
    yield Message("sheet::Ours: {outcome}", outcome=rulings.outcome_in_words(names, row.kind, row.machine, row.ours))
    if row.amended:
        yield Message("“book N” is your rulebook's number, to which the amendments' share is then added.")
    if row.entry:
        entry = rulings.entry_in_words(names, row.kind, row.machine, row.entry)
        outcome = rulings.outcome_in_words(names, row.kind, row.machine, row.outcome)
        yield Message("sheet::Yours: {entry} → {outcome}", entry=entry, outcome=outcome)
    choices = examples_for(row, Places(names, row.machine, row.places), language)
    yield Message("sheet::Takes: {choices}", choices=" / ".join(choices))
