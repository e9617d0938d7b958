"""Making the change that was agreed for a note. It is a correction, so the table sees to consent (duel-36, table-9)."""

from msgspec.structs import replace

from tachiai.core.events import Data, Event
from tachiai.files import conform
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.corrections import judged_again
from tachiai.games.gamebook.rules.events import ChangeAgreed, NoteApplied, NoteQuoted
from tachiai.games.gamebook.rules.lasting import begun
from tachiai.games.gamebook.rules.notes.changes import AppliedNote, Change, Changes, Proposal
from tachiai.games.gamebook.rules.notes.checks import check_change, check_count_of_effects, refusal
from tachiai.games.gamebook.rules.notes.on_show import ShownNote, concerned, notes_on_show
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Fighter
from tachiai.text import Message


def read_proposal(data: Data) -> Proposal:
    proposal = conform(data, Proposal, ("command", "by_hand"))
    # The events follow this order, and a record's keys may be in any.
    changes = {seat: change for seat, change in sorted(proposal.changes.items()) if change != Change()}
    return replace(proposal, changes=changes)


def conceded_by(data: Data) -> list[str]:
    """The fighters whom a proposal harms, if it helps nobody."""
    changes = read_proposal(data).changes
    return list(changes) if all(change.only_harms for change in changes.values()) else []


def with_note_applied(setup: Setup, duel: Duel, data: Data, log: list[Event]) -> Duel:
    proposal = read_proposal(data)
    note = next((each for each in notes_on_show(setup, duel) if each.place == proposal.note), None)
    if note is None:
        raise refusal(Message("That note is no longer on show."), "note")
    fighters, place = changed_fighters(setup, duel, note, proposal.changes), note.place
    readers = None if setup.entrants[place.seat].bundled else tuple(setup.entrants)
    log += NoteApplied(place.seat, place.page, place.move), NoteQuoted(note.text, audience=readers)
    log += (ChangeAgreed(seat, change, fighters[seat].body) for seat, change in proposal.changes.items())
    applied = AppliedNote(place, note.text, note.opponents, proposal.changes, duel.exchanges)
    notes = (*(each for each in duel.notes if each.place != place), applied)
    return judged_again(setup, replace(duel, notes=notes), fighters, log)


def changed_fighters(setup: Setup, duel: Duel, note: ShownNote, changes: Changes) -> dict[str, Fighter]:
    """Raises OrderError for a change that cannot be made, or makes no difference."""
    if not changes:
        raise refusal(Message("Choose what the note changes first."))
    fighters, owner = dict(duel.fighters), note.place.seat
    for seat, change in changes.items():
        if seat not in concerned(setup, duel):
            raise refusal(Message("A note can change only those who were in the last exchange."))
        check_change(setup, duel, seat, change)
        by = owner if owner in setup.opponents[seat] else None
        fighters[seat] = _changed(setup.entrants[seat].book, fighters[seat], change, by)
        check_count_of_effects(setup, seat, duel.fighters[seat], fighters[seat])
    if fighters == duel.fighters:
        raise refusal(Message("That would change nothing now."))
    return {seat: _without_lost_escapes(seat, fighter, changes) for seat, fighter in fighters.items()}


def _without_lost_escapes(seat: str, fighter: Fighter, changes: Changes) -> Fighter:
    """A fighter can escape only from an opponent who is still on page 57 (duel-16)."""
    turned = {other for other, change in changes.items() if change.pages.get(seat, OPENING_PAGE) != OPENING_PAGE}
    facings = (replace(each, may_escape=False) if each.opponent in turned else each for each in fighter.facings)
    return replace(fighter, facings=tuple(facings))


def _changed(book: Book, fighter: Fighter, change: Change, by: str | None) -> Fighter:
    """Body and points stop at the book's. What an opponent's note takes counts as dealt by them (duel-33)."""
    body = min(fighter.body + change.body, book.body)
    wound, damage_by = max(0, fighter.body - body), fighter.damage_by
    if by and wound:
        damage_by = damage_by | {by: damage_by.get(by, 0) + wound}
    attributes = (
        (name, min(max(left + change.points.get(name, 0), 0), book.attributes[name]))
        for name, left in fighter.attributes
    )
    effects = tuple(each for each in fighter.effects if each.effect not in change.end)
    return replace(
        fighter,
        body=body,
        facings=tuple(replace(each, page=change.pages.get(each.opponent, each.page)) for each in fighter.facings),
        lost=tuple(sorted({*fighter.lost, *change.lose}.difference(change.regain))),
        attributes=tuple(attributes),
        damage_taken=fighter.damage_taken + wound,
        damage_by=damage_by,
        effects=begun(effects, change.effect.as_effect(), by) if change.effect else effects,
    )
