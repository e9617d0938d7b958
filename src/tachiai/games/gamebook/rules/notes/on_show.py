"""The notes that the last exchange has brought up, and what was agreed for each before (duel-36)."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.rules.notes.changes import AppliedNote, Changes, NotePlace
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel
from tachiai.text import Name


class ShownNote(Struct, frozen=True):
    place: NotePlace
    text: Name
    opponents: tuple[str, ...]


def concerned(setup: Setup, duel: Duel) -> list[str]:
    """Those who still fight, and those who fell in the last exchange, whom a note may yet save."""
    gone = {each.seat for each in duel.departures if each.reason != "fall" or each.exchange < duel.exchanges}
    return [seat for seat in setup.entrants if seat not in gone]


def notes_on_show(setup: Setup, duel: Duel) -> list[ShownNote]:
    if duel.is_mid_exchange or (duel.ending and duel.ending.reason not in ("fall", "limit")):
        return []
    seats = concerned(setup, duel)
    return [note for seat in seats for note in _of_a_fighter(setup, duel, seat, seats)]


def _of_a_fighter(setup: Setup, duel: Duel, seat: str, seats: list[str]) -> Iterator[ShownNote]:
    fighter = duel.fighters[seat]
    facings = [facing for facing in fighter.facings if facing.opponent in seats]
    for page in dict.fromkeys(facing.page for facing in facings):
        if text := setup.entrants[seat].book.pages[page].note:
            opponents = tuple(facing.opponent for facing in facings if facing.page == page)
            yield ShownNote(NotePlace(seat, page=page), text, opponents)
    if (move := setup.moves[seat].get(fighter.last_move or 0)) and move.note:
        targets = fighter.last_targets or tuple(facing.opponent for facing in facings)
        yield ShownNote(NotePlace(seat, move=move.page), move.note, targets)


def applied_just_now(duel: Duel, note: ShownNote) -> Changes | None:
    found = (each.changes for each in duel.notes if each.place == note.place and each.exchange == duel.exchanges)
    return next(found, None)


def agreed_last_time(duel: Duel, note: ShownNote) -> Changes | None:
    """For a note with the same words, on any page or move of any book."""
    last = next((each for each in reversed(duel.notes) if each.text == note.text), None)
    return _recast(last, note) if last else None


def _recast(last: AppliedNote, note: ShownNote) -> Changes | None:
    """The same change for those who now have the parts of the note's fighter and of the opponent, if that is plain."""
    cast = {last.place.seat: note.place.seat}
    if len(last.opponents) == len(note.opponents) == 1:
        cast[last.opponents[0]] = note.opponents[0]
    elif last.opponents != note.opponents and not last.changes.keys().isdisjoint(last.opponents):
        return None
    changes = {
        cast.get(seat, seat): replace(change, pages={cast.get(other, other): to for other, to in change.pages.items()})
        for seat, change in last.changes.items()
    }
    return changes if len(changes) == len(last.changes) else None
