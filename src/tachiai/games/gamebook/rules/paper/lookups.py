"""What must be read out of the printed books before play can go on."""

from collections.abc import Iterator

from msgspec import Struct

from tachiai.core.history import as_data
from tachiai.core.requests import Ask
from tachiai.games.gamebook.content.books.model import Page
from tachiai.games.gamebook.rules.clash import clashing, holdings_of, movers_in
from tachiai.games.gamebook.rules.paper.sheets import blank_page
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Paper, present
from tachiai.games.gamebook.rules.turning import Mover, final_pages, page_in


class WantedCell(Struct, frozen=True):
    of: str
    against: int
    move: int


class WantedPage(Struct, frozen=True):
    of: str
    page: int
    draft: Page
    """What was entered before, or else the usual title and range."""


def asks_of_holders(setup: Setup, duel: Duel) -> dict[str, Ask]:
    """Each holder is asked for page numbers, and then for the pages that are new. Nobody waits for another."""
    if duel.paper is None:
        return {}
    wanted = list(dict.fromkeys(_wanted(setup, duel, duel.paper)))
    asks = {}
    for seat in setup.entrants:
        own = [each for each in wanted if setup.entrants[each[0]].holder == seat]
        cells = [WantedCell(*each) for each in own if len(each) == 3]
        pages = [_wanted_page(setup, *each) for each in own if len(each) == 2]
        if cells:
            asks[seat] = Ask("cells", detail={"cells": as_data(cells)}, group=seat, needs_person=True)
        elif pages:
            asks[seat] = Ask("pages", detail={"pages": as_data(pages)}, group=seat, needs_person=True)
    return asks


def _wanted_page(setup: Setup, seat: str, number: int) -> WantedPage:
    return WantedPage(seat, number, setup.entrants[seat].book.pages.get(number) or blank_page(number))


def _wanted(setup: Setup, duel: Duel, paper: Paper) -> Iterator[tuple[str, int, int] | tuple[str, int]]:
    """Cells as (seat, row, move), and pages as (seat, number)."""

    def unread(*places: tuple[str, int]) -> list[tuple[str, int]]:
        return [place for place in places if _is_unread(paper, *place)]

    if not paper.revealed:
        fighting = present(setup, duel.departures)
        yield from unread(*((seat, facing.page) for seat in fighting for facing in duel.fighters[seat].facings))
    for aim, reply in clashing(paper.revealed):
        cells = [(reply.opponent, reply.move, aim.move), (aim.opponent, aim.move, reply.move)]
        turned = {seat: setup.entrants[seat].book.matrix.get(row, {}).get(move, 0) for seat, row, move in cells}
        blank = [cell for cell in cells if not turned[cell[0]]]
        new_pages = unread(*(place for place in turned.items() if place[1]))
        if blank or new_pages:
            yield from blank
            yield from new_pages
            continue
        yield from _sent_on_to(paper, movers_in(setup, aim, reply, holdings_of(setup, duel.fighters)))


class _UnreadPageError(Exception):
    """Its arguments are the seat and the number."""


def _is_unread(paper: Paper, seat: str, page: int) -> bool:
    known = paper.transcripts.get(seat)
    return known is not None and (page not in known.pages or page in known.doubted)


def _sent_on_to(paper: Paper, movers: tuple[Mover, Mover]) -> list[tuple[str, int]]:
    """The unread pages that a condition leads to, or else those that a redirect does."""

    def read(mover: Mover, number: int) -> Page:
        if _is_unread(paper, mover.seat, number):
            raise _UnreadPageError(mover.seat, number)
        return page_in(mover, number)

    try:
        final = zip((mover.seat for mover in movers), final_pages(*movers, [], read), strict=True)
    except _UnreadPageError as unread:
        return [unread.args]
    return [place for place in final if _is_unread(paper, *place)]
