"""`tachiai check`: every problem in a file that a user wrote."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec import Struct

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.core.errors import ContentError, Problem
from tachiai.core.files import MAX_BYTES, Document, fold, read_document
from tachiai.text import Message, counted


class Understood(Struct, frozen=True):
    summary: Message
    data: object
    warnings: Sequence[Problem]


def check_book(document: Document) -> Understood:
    from tachiai.games.gamebook.books.reading import book_in
    from tachiai.games.gamebook.books.writing import book_as_data

    checked = book_in(document)
    book = checked.book
    summary = Message(
        "The book {name} can be played. Moves: {moves}, pages: {pages}, cells: {cells}.",
        name=book.name,
        moves=len(book.moves),
        pages=len(book.pages),
        cells=sum(map(len, book.matrix.values())),
    )
    return Understood(summary, book_as_data(book), checked.warnings)


# A kind of file is known by its `format`.
CHECKERS: dict[str, Callable[[Document], Understood]] = {"gamebook/1": check_book}


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("A book, in TOML or JSON."))],
    as_json: Annotated[bool, typer.Option("--json", help=_("Print what was understood, as JSON."))] = False,
) -> None:
    try:
        understood = understand(Path(file))
    except ContentError as error:
        report(file, error.problems)
        errors = sum(problem.severity == "error" for problem in error.problems)
        console.warn(counted("{count} error was found.", "{count} errors were found.", errors))
        raise typer.Exit(console.BAD_INPUT) from None
    report(file, understood.warnings)
    if as_json:
        console.say_json(understood.data)
    else:
        console.say(understood.summary)


def understand(path: Path) -> Understood:
    with path.open("rb") as file:
        # One byte past the limit is enough to refuse a file of any size.
        document = read_document(file.read(MAX_BYTES + 1), path.name)
    return checker_for(document)(document)


def checker_for(document: Document) -> Callable[[Document], Understood]:
    entries = document.data.items() if isinstance(document.data, dict) else ()
    values = {fold(key): fold(value) for key, value in entries if isinstance(value, str)}
    # With `format` itself misspelt, the kind is still plain, and its checker will point at the key.
    for stated in [values["format"]] if "format" in values else values.values():
        if stated in CHECKERS:
            return CHECKERS[stated]
    lines = [f'format = "{name}"' for name in CHECKERS]
    message = Message("The kind of file is not known. It needs one of these lines: {lines}", lines=lines)
    raise ContentError(document.located([Problem(message, ("format",)), *document.warnings]))


def report(file: str, problems: Sequence[Problem]) -> None:
    for problem in problems:
        text = problem.render(console.language())
        if problem.severity == "error":
            console.warn(Message("{file}: error: {problem}", file=file, problem=text))
        else:
            console.warn(Message("{file}: warning: {problem}", file=file, problem=text))
