"""What is probably a slip in a sound book, or could keep it from meeting other standard books."""

from collections.abc import Iterator
from itertools import islice

from tachiai.core.errors import Problem
from tachiai.files.limits import MAX_PROBLEMS
from tachiai.games.gamebook.content.books.checks import RANGE_WORDS
from tachiai.games.gamebook.content.books.colours import COLOURS_BY_NAME, USUAL_COLOURS
from tachiai.games.gamebook.content.books.faults import always_has_a_move, empty_cells, losable_gear
from tachiai.games.gamebook.content.books.model import RANGES, Book, range_of_move
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES, OPENING_PAGE, PAGE_TITLES
from tachiai.text import Message
from tachiai.text.spelling import closest


def book_warnings(book: Book) -> list[Problem]:
    spellings = (idle_terms, misspelt_colours, misspelt_gear, misspelt_needs)
    kinds = (*spellings, unpayable_moves, idle_effects, odd_pages, idle_cells, gaps_for_others, risks_from_others)
    return list(islice((problem for kind in kinds for problem in kind(book)), MAX_PROBLEMS))


def warning(message: Message, *path: str | int) -> Problem:
    return Problem(message, path, severity="warning")


def idle_terms(book: Book) -> Iterator[Problem]:
    words = {word for move in book.moves for word in (move.colour, move.category, *move.tags)}
    known = words | {str(move.page) for move in book.moves}
    for number, page in book.pages.items():
        lists = {("only",): page.only, ("no",): page.no, ("bonus", "on"): page.bonus.on if page.bonus else ()}
        lists["critical", "no"] = page.critical.no if page.critical else ()
        for keys, terms in lists.items():
            for term in (term for term in terms if term not in known):
                if meant := closest(term, sorted(words)):
                    message = Message("{term} matches no move; did you mean {meant}?", term=term, meant=meant)
                else:
                    message = Message("{term} matches no move.", term=term)
                yield warning(message, "pages", number, *keys)


def misspelt_colours(book: Book) -> Iterator[Problem]:
    """Any word is a colour, but a slip in `red` or `orange` would silently change damage (duel-13, duel-14)."""
    for index, move in enumerate(book.moves):
        if move.colour in USUAL_COLOURS:
            continue
        if meant := closest(move.colour, [*USUAL_COLOURS, *COLOURS_BY_NAME]):
            message = Message("{colour} is not a usual colour; did you mean {meant}?", colour=move.colour, meant=meant)
            yield warning(message, "moves", index, "colour")


def misspelt_gear(book: Book) -> Iterator[Problem]:
    needed = {gear for move in book.moves for gear in move.needs}
    for number, page in book.pages.items():
        for_good = page.critical.lose if page.critical else ()
        for keys, items in {("lose",): page.lose, ("regain",): page.regain, ("critical", "lose"): for_good}.items():
            for gear in (gear for gear in items if gear not in needed):
                if meant := closest(gear, sorted(needed)):
                    message = Message("No move needs {gear}; did you mean {meant}?", gear=gear, meant=meant)
                else:
                    message = Message("No move needs {gear}.", gear=gear)
                yield warning(message, "pages", number, *keys)


def misspelt_needs(book: Book) -> Iterator[Problem]:
    """Gear need not be losable, but a slip in its name would silently let a disarmed fighter strike (duel-8)."""
    losable = losable_gear(book)
    # Where no move has the page's spelling, it is the page that is warned of.
    in_use = sorted(losable & {gear for move in book.moves for gear in move.needs})
    for index, move in enumerate(book.moves):
        for gear in move.needs:
            if gear not in losable and (meant := closest(gear, in_use)):
                message = Message("No page takes {gear} away; did you mean {meant}?", gear=gear, meant=meant)
                yield warning(message, "moves", index, "needs")


def unpayable_moves(book: Book) -> Iterator[Problem]:
    for index, move in enumerate(book.moves):
        for name, cost in move.costs.items():
            if cost > (held := book.attributes.get(name, 0)):
                message = Message("This costs {cost} {name}, but the book has {held}.", cost=cost, name=name, held=held)
                yield warning(message, "moves", index, "costs", name)


def idle_effects(book: Book) -> Iterator[Problem]:
    for number, page in book.pages.items():
        if page.critical and page.score is None:
            yield warning(Message("A critical needs a score on its page."), "pages", number, "critical")
        if page.lasts > 1 and not (page.only or page.no):
            yield warning(Message("This page has no restriction that could last."), "pages", number, "lasts")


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
