"""What a holder reads out: `{"cells": [page, …]}`, or `{"pages": {seat: {number: page}}}`, or `{"back": true}`."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, OrderError, Problem
from tachiai.core.events import Data, Event
from tachiai.core.history import as_data
from tachiai.core.requests import Ask
from tachiai.files import conform
from tachiai.games.gamebook.content.books.checks import bad_names, unsure_ranges
from tachiai.games.gamebook.content.books.faults import gear_taken
from tachiai.games.gamebook.content.books.model import Book, Number, Page
from tachiai.games.gamebook.content.books.page_errors import page_errors
from tachiai.games.gamebook.content.books.words import Vocabulary
from tachiai.games.gamebook.rules.events import CellEntered, PageEntered
from tachiai.games.gamebook.rules.paper.lookups import WantedCell, WantedPage
from tachiai.games.gamebook.rules.paper.typed_pages import with_its_comment
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.state import Duel, Transcript
from tachiai.text import Message, Technical

BACK: Data = {"back": True}
"""The order of a holder who finds that the page number just entered was wrong."""


class Cells(Struct, frozen=True):
    cells: tuple[Number, ...]


class Pages(Struct, frozen=True):
    pages: dict[str, dict[Number, dict[str, Any]]]


def cells_in(ask: Ask) -> list[WantedCell]:
    return msgspec.convert((ask.detail or {}).get("cells", ()), list[WantedCell])


def pages_in(ask: Ask) -> list[WantedPage]:
    return msgspec.convert((ask.detail or {}).get("pages", ()), list[WantedPage])


def checked_entry(setup: Setup, ask: Ask, order: object) -> Data:
    try:
        if ask.kind == "cells":
            return _checked_cells(cells_in(ask), conform(order, Cells, ("order",)))
        if isinstance(order, Mapping) and order == BACK:
            return BACK
        return _checked_pages(setup, pages_in(ask), conform(order, Pages, ("order",)))
    except ContentError as error:
        problem = error.problems[0]
        message = Technical(
            Message("{field}: {problem}", field=problem.field, problem=problem.message), problem.message
        )
        raise OrderError(message, field=problem.field, rule="duel-34") from None


def _checked_cells(wanted: list[WantedCell], given: Cells) -> Data:
    if len(given.cells) != len(wanted):
        raise _not_as_asked("cells")
    for number in given.cells:
        if number % 2 == 0:
            message = Message("That page should have an odd number, but {number} is even.", number=number)
            raise OrderError(message, field="cells", rule="duel-34")
    return {"cells": list(given.cells)}


def _checked_pages(setup: Setup, wanted: list[WantedPage], given: Pages) -> Data:
    if {(seat, number) for seat, pages in given.pages.items() for number in pages} != {(w.of, w.page) for w in wanted}:
        raise _not_as_asked("pages")
    checked: dict[str, dict[str, Data]] = {}
    for each in wanted:
        usual = {"title": each.draft.title, "range": each.draft.range}
        book, at = setup.entrants[each.of].book, ("pages", each.of, each.page)
        keys = with_its_comment(given.pages[each.of][each.page], book, at)
        page = Vocabulary(book).plain_page(conform(usual | keys, Page, at))
        alone = replace(book, pages={each.page: page})
        if problems := [*bad_names(alone), *page_errors(book, each.page, page)]:
            raise ContentError([Problem(problem.message, (*at, *problem.path[2:])) for problem in problems])
        for opponent in (setup.entrants[seat] for seat in setup.opponents[each.of]):
            if page.redirect and opponent.holder is None and page.redirect.to not in opponent.book.pages:
                message = Message("{book} has no page {page}.", book=opponent.book.name, page=page.redirect.to)
                raise OrderError(message, field=f"pages.{each.of}.{each.page}.redirect.to", rule="duel-10")
            _refuse_disarming(setup, opponent, alone)
        # The range is always stated, since the default for this number may not be the format's.
        checked.setdefault(each.of, {})[str(each.page)] = as_data(page) | {"range": page.range}
    return {"pages": checked}


def _refuse_disarming(setup: Setup, opponent: Entrant, read_out: Book) -> None:
    """A page may not take the last gear on which a move of the opponent's book was sure (duel-11)."""
    known = (setup.entrants[seat].book for seat in setup.opponents[opponent.seat])
    for problem in unsure_ranges(opponent.book, gear_taken(opponent.book, [read_out, *known])):
        raise OrderError(problem.message, field="pages", rule="duel-11")


def _not_as_asked(field: str) -> OrderError:
    return OrderError(Message("Enter each thing that is asked for, and no other."), field=field, rule="duel-34")


def needs_a_reader() -> OrderError:
    return OrderError(Message("Only a person who has the printed book can read it out."), rule="duel-34")


def after_entry(duel: Duel, holder: str, ask: Ask, order: Data, log: list[Event]) -> Duel:
    if duel.paper is None:
        return duel
    books = dict(duel.paper.transcripts)
    for cell, number in zip(cells_in(ask), order.get("cells", ()), strict=True):
        matrix = books[cell.of].matrix
        row = dict(sorted((matrix.get(cell.against, {}) | {cell.move: number}).items()))
        books[cell.of] = replace(books[cell.of], matrix=dict(sorted((matrix | {cell.against: row}).items())))
        log.append(CellEntered(cell.of, holder, cell.move, cell.against, number))
    for each in pages_in(ask):
        known = books[each.of]
        if order == BACK:
            books[each.of] = _without_cells_to(known, each.page)
            continue
        page = msgspec.convert(order["pages"][each.of][str(each.page)], Page)
        doubted = tuple(number for number in known.doubted if number != each.page)
        books[each.of] = replace(known, pages=dict(sorted((known.pages | {each.page: page}).items())), doubted=doubted)
        log.append(PageEntered(each.of, holder, each.page, page.score))
    return replace(duel, paper=replace(duel.paper, transcripts=books))


def _without_cells_to(known: Transcript, page: int) -> Transcript:
    rows = {row: {move: to for move, to in cells.items() if to != page} for row, cells in known.matrix.items()}
    return replace(known, matrix={row: cells for row, cells in rows.items() if cells})
