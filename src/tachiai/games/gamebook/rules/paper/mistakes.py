"""Putting a mistyped entry right. Like any correction, it needs the master or everyone's consent (table-9)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Viewer
from tachiai.core.protocol import Adjustable
from tachiai.games.gamebook.content.books.model import Book, range_of_move
from tachiai.games.gamebook.rules.clash import clashing
from tachiai.games.gamebook.rules.closed_books import pages_by_title
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Paper, Transcript, opening_paper
from tachiai.text import Message

AGAIN = "paper.again"
KEEP = Message("Keep as entered")


def adjustables(setup: Setup, duel: Duel, viewer: Viewer) -> dict[str, Adjustable]:
    if duel.paper is None:
        return {}
    again = {0: KEEP, 1: Message("Enter again")}
    found = {AGAIN: Adjustable(Message("The entries of the last exchange"), 0, choices=again)}
    seats = list(setup.entrants)
    holders = {place: Message("The player of {name}", name=setup.name_of(seat)) for place, seat in enumerate(seats)}
    for seat in sorted(duel.paper.transcripts):
        label = Message("{name}: a page to enter again", name=setup.name_of(seat))
        found[f"{seat}.doubt"] = Adjustable(label, 0, choices={0: KEEP, **pages_by_title(setup.entrants[seat], viewer)})
        label = Message("{name}: who has the book", name=setup.name_of(seat))
        found[f"{seat}.holder"] = Adjustable(label, seats.index(str(setup.entrants[seat].holder)), choices=holders)
    return found


def amended(setup: Setup, duel: Duel, changes: Mapping[str, int]) -> Duel:
    paper = duel.paper
    if paper is None:
        return duel
    books = {seat: _doubting(known, changes.get(f"{seat}.doubt", 0)) for seat, known in paper.transcripts.items()}
    for seat, known in books.items():
        if (place := changes.get(f"{seat}.holder")) is not None:
            books[seat] = replace(known, holder=setup.fighters[place].seat)
    if not changes.get(AGAIN):
        return replace(duel, paper=replace(paper, transcripts=books))
    if paper.last is None:
        raise OrderError(Message("No exchange can be entered again now."), field=f"changes.{AGAIN}", rule="duel-34")
    fighters, intents = paper.last
    for aims in clashing(intents):
        for aim, reply in (aims, aims[::-1]):
            if (seat := reply.opponent) in books:
                final_page = duel.fighters[seat].toward(aim.opponent).page
                books[seat] = _doubting(_without_cell(books[seat], reply.move, aim.move), final_page)
    # The moves stand, so nobody gets to choose again.
    return replace(duel, exchanges=duel.exchanges - 1, fighters=fighters, paper=Paper(books, intents))


def _doubting(known: Transcript, page: int) -> Transcript:
    return replace(known, doubted=tuple(sorted({*known.doubted, page}))) if page else known


def _without_cell(known: Transcript, row: int, move: int) -> Transcript:
    cells = dict(known.matrix.get(row, {}))
    page = cells.pop(move, 0)
    known = _doubting(replace(known, matrix=known.matrix | {row: cells}), page)
    # Its condition may have led on to a page that a redirect then replaced, and that one may be the mistyped one.
    instead = known.pages[page].otherwise if page in known.pages else None
    return _doubting(known, instead) if instead and instead in known.pages else known


def fit_for(duel: Duel, fighting: list[str]) -> Duel:
    """Drop the revealed moves, to be chosen again, if a correction has changed who fights or at what range."""
    paper = duel.paper
    if paper is None or not paper.revealed:
        return duel
    aims = [(duel.fighters[intent.seat], aim) for intent in paper.revealed for aim in intent.aims]
    in_range = all(own.toward(a.opponent).range == range_of_move(a.move) for own, a in aims if a.opponent in fighting)
    stands = in_range and [intent.seat for intent in paper.revealed] == fighting
    return duel if stands else replace(duel, paper=replace(paper, revealed=(), forfeiting=()))


def refitted(setup: Setup, previous: Setup, duel: Duel) -> Duel:
    """What was read out is kept, but for what the corrected book says anew. An exchange under way is chosen again."""
    fresh, known = opening_paper(setup), duel.paper.transcripts if duel.paper else {}
    if fresh is None:
        return replace(duel, paper=None)
    books = {
        seat: _overwritten(known[seat], typed, previous.entrants[seat].book) if seat in known else typed
        for seat, typed in fresh.transcripts.items()
    }
    for seat, book in books.items():
        if setup.entrants[seat].holder != previous.entrants[seat].holder:
            books[seat] = replace(book, holder=None)
    return replace(duel, paper=Paper(books))


def _overwritten(known: Transcript, typed: Transcript, before: Book) -> Transcript:
    pages = {number: page for number, page in typed.pages.items() if page != before.pages.get(number)}
    matrix = dict(known.matrix)
    for row, cells in typed.matrix.items():
        changed = {move: page for move, page in cells.items() if page != before.matrix.get(row, {}).get(move)}
        matrix[row] = dict(sorted((matrix.get(row, {}) | changed).items()))
    return replace(known, matrix=dict(sorted(matrix.items())), pages=dict(sorted((known.pages | pages).items())))
