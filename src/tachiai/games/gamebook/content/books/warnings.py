"""What is probably a slip in a sound book, or could keep it from meeting other standard books."""

from collections.abc import Iterator
from itertools import chain, islice

from tachiai.core.errors import Problem
from tachiai.files.limits import MAX_PROBLEMS
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.checks import RANGE_WORDS
from tachiai.games.gamebook.content.books.faults import always_has_a_move, empty_cells
from tachiai.games.gamebook.content.books.idle_rules import idle_rules
from tachiai.games.gamebook.content.books.misspellings import misspellings
from tachiai.games.gamebook.content.books.model import RANGES, Book, range_of_move
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES, OPENING_PAGE, PAGE_TITLES
from tachiai.text import Message


def book_warnings(book: Book) -> list[Problem]:
    kinds = (slips, unpayable_costs, odd_pages, idle_cells, gaps_for_others, risks_from_others)
    return list(islice((problem for kind in kinds for problem in kind(book)), MAX_PROBLEMS))


def warning(message: Message, *path: str | int) -> Problem:
    return Problem(message, path, severity="warning")


def slips(book: Book) -> Iterator[Problem]:
    return (warning(message, *path) for message, path in chain(misspellings(book), idle_rules(book)))


def unpayable_costs(book: Book) -> Iterator[Problem]:
    prices: dict[Path, dict[str, int]] = {("moves", index): move.costs for index, move in enumerate(book.moves)}
    prices |= {("boosts", name): boost.costs for name, boost in book.boosts.items()}
    for path, costs in prices.items():
        for name, cost in costs.items():
            if cost > (held := book.attributes.get(name, 0)):
                message = Message("This costs {cost} {name}, but the book has {held}.", cost=cost, name=name, held=held)
                yield warning(message, *path, "costs", name)


def odd_pages(book: Book) -> Iterator[Problem]:
    if book.pages[OPENING_PAGE].range != "extended":
        message = Message('A duel opens at extended range, but returning here is close. Add range = "extended".')
        yield warning(message, "pages", OPENING_PAGE, "range")
    for number, page in book.pages.items():
        if page.redirect and (to := page.redirect.to) not in book.pages.keys() & PAGE_TITLES.keys():
            message = Message("This book can only meet books that have a page {page}.", page=to)
            yield warning(message, "pages", number, "redirect", "to")


def idle_cells(book: Book) -> Iterator[Problem]:
    own = {move.page for move in book.moves}
    for row, cells in book.matrix.items():
        if idle := [column for column in cells if column not in own or range_of_move(column) != range_of_move(row)]:
            message = Message(
                "These cells are never used: the book has no such move at this range: {cells}", cells=idle
            )
            yield warning(message, "matrix", row, idle[0])


def gaps_for_others(book: Book) -> Iterator[Problem]:
    if absent := sorted(MOVE_NAMES.keys() - book.matrix.keys()):
        message = Message(
            "The book cannot meet one that plays these moves, as it has no rows for them: {rows}", rows=absent
        )
        yield warning(message, "matrix")
    for row in book.matrix:
        if columns := [cell.column for cell in empty_cells(book, [row])]:
            message = Message("Another book may reach the cells that this row lacks: {cells}", cells=columns)
            yield warning(message, "matrix", row)


def risks_from_others(book: Book) -> Iterator[Problem]:
    for index, move in enumerate(book.moves):
        if move.page not in MOVE_NAMES:
            message = Message("Move {number} is not standard, so an opponent needs a row for it.", number=move.page)
            yield warning(message, "moves", index, "page")
    for at_range in RANGES:
        if not always_has_a_move(book, at_range):
            message = Message(
                "Another book may leave this one with no move at {range}: none there is sure to stay legal (duel-11).",
                range=RANGE_WORDS[at_range],
            )
            yield warning(message, "moves")
