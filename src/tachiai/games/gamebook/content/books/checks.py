"""The errors of a well-formed book: alone, where it is judged against itself, and when two books meet."""

from collections.abc import Collection, Container, Iterator, Sequence

from tachiai.core.errors import Problem
from tachiai.files.limits import capped
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.faults import (
    Fault,
    MissingCell,
    NoMove,
    NoSureMove,
    always_has_a_move,
    empty_cells,
    gear_taken,
)
from tachiai.games.gamebook.content.books.model import RANGES, Book, Matrix, Range
from tachiai.games.gamebook.content.books.page_errors import page_errors
from tachiai.games.gamebook.content.books.reach import reachable_faults
from tachiai.games.gamebook.content.books.sheet_errors import sheet_errors
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.text import Message, Name

LONGEST_NAME = 200
RANGE_WORDS: dict[Range, Message] = {"close": Message("close range"), "extended": Message("extended range")}
TOO_INTRICATE = Message(
    "There are too many combinations of gear and attributes to check. Fill in every cell of the matrix, "
    "and give each range one move that needs and costs nothing."
)


def book_errors(book: Book, meets_itself: bool = True) -> list[Problem]:
    """A book that comes with its opponents needs cells for their moves only, which `check_pair` sees to."""
    errors = [*errors_of_the_parts(book), *dangling_alternatives(book)]
    if OPENING_PAGE not in book.pages:
        message = Message("Page {page} is required: every duel opens on it (duel-2).", page=OPENING_PAGE)
        errors.append(Problem(message, ("pages", OPENING_PAGE)))
    elif len({move.page for move in book.moves}) == len(book.moves):
        errors += errors_in_play(book, book) if meets_itself else dead_ends_alone(book)
    return [*errors, *dangling_cells(book.matrix, book.pages)]


def dead_ends_alone(book: Book) -> Iterator[Problem]:
    faults = reachable_faults(book, book).faults[0]
    return explained([fault for fault in faults if not isinstance(fault, MissingCell)], book, book)


def check_pair(one: Book, other: Book, among_several: bool = False, others: Sequence[Book] = ()) -> list[Problem]:
    """What keeps two books, each sound alone, from duelling. A path is in the book that its message names first."""
    redirects = [*dangling_redirects(one, other), *(dangling_redirects(other, one) if one != other else ())]
    return capped([*redirects, *errors_in_play(one, other, among_several, others)])


def bad_names(book: Book) -> Iterator[Problem]:
    names: dict[Path, Name] = {("name",): book.name}
    names |= {("moves", index, "name"): move.name for index, move in enumerate(book.moves)}
    names |= {("pages", number, "title"): page.title for number, page in book.pages.items()}
    names |= {("words", word): name for word, name in book.words.items()}
    for path, name in names.items():
        texts = [name] if isinstance(name, str) else list(name.values())
        if not any(text.strip() for text in texts):
            yield Problem(Message("This cannot be empty."), path)
        elif max(map(len, texts)) > LONGEST_NAME:
            yield Problem(Message("This text is too long. The limit is {limit} characters.", limit=LONGEST_NAME), path)


def misnumbered_moves(book: Book) -> Iterator[Problem]:
    extended = {move.page for move in book.moves if move.range == "extended"}
    names: dict[int, Name] = {}
    for index, move in enumerate(book.moves):
        if move.page % 2:
            yield odd_move(move.page, ("moves", index, "page"))
        if move.page in names:
            message = Message("{number} is already the number of {name}.", number=move.page, name=names[move.page])
            yield Problem(message, ("moves", index, "page"))
        if move.x is not None and move.x not in extended:
            message = Message("{number} is not one of this book's extended moves (duel-32).", number=move.x)
            yield Problem(message, ("moves", index, "x"))
        names.setdefault(move.page, move.name)
    for row, cells in book.matrix.items():
        if row % 2:
            yield odd_move(row, ("matrix", row))
        yield from (odd_move(column, ("matrix", row, column)) for column in cells if column % 2)


def odd_move(number: int, path: Path) -> Problem:
    return Problem(Message("A move's number is even, but {number} is odd.", number=number), path)


def errors_of_the_parts(book: Book) -> list[Problem]:
    """Those of the sheet and of each page by itself, which a printed book that is known in part can have too."""
    of_pages = (error for number, page in book.pages.items() for error in page_errors(book, number, page))
    return [*bad_names(book), *misnumbered_moves(book), *sheet_errors(book), *of_pages]


def dangling_alternatives(book: Book) -> Iterator[Problem]:
    for number, page in book.pages.items():
        if page.otherwise is not None and page.otherwise % 2 and page.otherwise not in book.pages:
            message = Message("{book} has no page {page}.", book=book.name, page=page.otherwise)
            yield Problem(message, ("pages", number, "otherwise"))


def dangling_cells(matrix: Matrix, pages: Container[int]) -> Iterator[Problem]:
    for row, cells in matrix.items():
        for column, page in cells.items():
            if page not in pages:
                message = Message("This cell names page {page}, which the book does not have.", page=page)
                yield Problem(message, ("matrix", row, column))


def dangling_redirects(book: Book, opponent: Book) -> Iterator[Problem]:
    for number, page in book.pages.items():
        if page.redirect is None or page.redirect.to in opponent.pages:
            continue
        if page.redirect.from_pages and opponent.pages.keys().isdisjoint(page.redirect.from_pages):
            continue
        message = Message(
            "Page {page} of {book} redirects to page {to}, which {opponent} does not have (duel-10).",
            page=number,
            book=book.name,
            to=page.redirect.to,
            opponent=opponent.name,
        )
        yield Problem(message, ("pages", number, "redirect", "to"))


def check_against_paper(book: Book, printed: Book, others: Sequence[Book] = ()) -> list[Problem]:
    """Pages that are yet to be read out can lead anywhere, so the book must be whole."""
    cells = empty_cells(book, [move.page for move in printed.moves])
    unsure = unsure_ranges(book, gear_taken(book, [printed, *others]))
    return [*explained([*cells], book, printed), *unsure, *dangling_redirects(printed, book)]


def unsure_ranges(book: Book, lost: Collection[str]) -> list[Problem]:
    """The ranges at which the book could be left with no move, once this gear is lost as well."""
    return [no_sure_move(book, at_range) for at_range in RANGES if not always_has_a_move(book, at_range, lost)]


def no_sure_move(book: Book, at_range: Range) -> Problem:
    message = Message(
        "{book} needs a move at {range} that costs nothing and needs no gear that can be lost (duel-11).",
        book=book.name,
        range=RANGE_WORDS[at_range],
    )
    return Problem(message, ("moves",))


def errors_in_play(one: Book, other: Book, among_several: bool = False, others: Sequence[Book] = ()) -> list[Problem]:
    findings = reachable_faults(one, other, among_several, others)
    errors = list(explained(findings.faults[0], one, other))
    if one != other:
        errors += explained(findings.faults[1], other, one)
    if not errors and not findings.complete:
        return [Problem(TOO_INTRICATE, ("matrix",))]
    return errors


def explained(faults: list[Fault], book: Book, opponent: Book) -> Iterator[Problem]:
    cells = sorted((fault.row, fault.column) for fault in faults if isinstance(fault, MissingCell))
    for row in dict.fromkeys(row for row, _ in cells if row not in book.matrix):
        message = Message(
            "{book} has no matrix row {row}, but {opponent} can play move {row}. It needs cells for moves {columns}.",
            book=book.name,
            row=row,
            opponent=opponent.name,
            columns=[column for its_row, column in cells if its_row == row],
        )
        yield Problem(message, ("matrix", row))
    for row, column in cells:
        if row in book.matrix:
            message = Message(
                "{book} has no cell in row {row} for its move {column}, which can meet move {row} of {opponent}.",
                book=book.name,
                row=row,
                column=column,
                opponent=opponent.name,
            )
            yield Problem(message, ("matrix", row, column))
    # One example for each range is enough: the cure is the same for all.
    examples = {fault.range: fault for fault in reversed(faults) if isinstance(fault, NoMove)}
    yield from (no_move(fault, book, opponent) for fault in examples.values())
    yield from (no_sure_move(book, fault.range) for fault in faults if isinstance(fault, NoSureMove))


def no_move(fault: NoMove, book: Book, opponent: Book) -> Problem:
    if lacking := [book.words.get(word, word) for word in fault.lost + fault.spent]:
        cause = Message("every move there needs what it lacks: {lacking}", lacking=lacking)
    else:
        cause = Message("it has no move for that range")
    message = Message(
        "{book} can be left with no move against {opponent}, on page {page} at {range}: {cause} (duel-11).",
        book=book.name,
        opponent=opponent.name,
        page=fault.page,
        range=RANGE_WORDS[fault.range],
        cause=cause,
    )
    return Problem(message, ("pages", fault.page))
