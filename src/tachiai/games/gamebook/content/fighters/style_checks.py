"""What keeps a style from giving a book. The book that it gives is then checked like any other."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.files.limits import capped
from tachiai.games.gamebook.content.fighters.actions import ACTIONS
from tachiai.games.gamebook.content.fighters.cells import named_by
from tachiai.games.gamebook.content.fighters.standard import standard
from tachiai.games.gamebook.content.fighters.style import Cells, Style
from tachiai.text import Message


def style_errors(style: Style) -> list[Problem]:
    errors = list(_wrong_numbers(style))
    for index, cells in enumerate(style.cells):
        faults = list(_wrong_numbers_in(cells, style)) or _idle_numbers_in(cells, style)
        errors += (Problem(message, ("cells", index, key)) for key, message in faults)
    return capped(errors)


def _wrong_numbers(style: Style) -> Iterator[Problem]:
    for key, numbers in (("without", style.without), ("moves", style.moves)):
        yield from (Problem(_no_such_move(number), (key, number)) for number in numbers if number not in ACTIONS)
    for number in style.habits:
        if number not in standard().pages:
            yield Problem(_no_such_page(number), ("habits", number))
    for number in style.pages:
        if number in standard().pages:
            message = Message(
                "{number} is a standard page. Change it under habits, or number your own page from 65.", number=number
            )
            yield Problem(message, ("pages", number))


def _wrong_numbers_in(cells: Cells, style: Style) -> Iterator[tuple[str, Message]]:
    for key, numbers in (("moves", cells.moves), ("against", cells.against)):
        yield from ((key, _no_such_move(number)) for number in numbers if number not in ACTIONS)
    for number in cells.moves:
        if number in style.without:
            yield "moves", Message("This fighter is without move {number}.", number=number)
    yield from (("instead_of", _no_such_page(number)) for number in cells.instead_of if number not in standard().pages)
    if cells.page not in standard().pages and cells.page not in style.pages:
        yield "page", Message("Page {number} is neither a standard page nor one under pages.", number=cells.page)


def _idle_numbers_in(cells: Cells, style: Style) -> list[tuple[str, Message]]:
    """A number that selects nothing is a slip, such as a close move that is set against an extended one."""
    named = named_by(cells, style)
    if not named:
        return [("page", Message("No cell fits these moves and pages. Moves meet only at the same range."))]
    rows, columns = zip(*named, strict=True)
    return [
        (key, Message("Move {number} is in none of the cells that this entry changes.", number=number))
        for key, numbers, used in (("moves", cells.moves, columns), ("against", cells.against, rows))
        for number in numbers
        if number not in used
    ]


def _no_such_move(number: int) -> Message:
    return Message("{number} is not a standard move", number=number)


def _no_such_page(number: int) -> Message:
    return Message("{number} is not a standard page", number=number)
