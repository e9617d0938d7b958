"""`tachiai book`: a book as a file, from a bundled one, from a file in another form, or from a style."""

from pathlib import Path
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.check import content_of, report, write_new
from tachiai.cli.console import _
from tachiai.cli.documents import names_a_file, reporting_on
from tachiai.core.errors import TachiaiError
from tachiai.editor.file_writer import SUFFIXES
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.writer import book_as_file, book_as_toml
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.text import Message
from tachiai.text.spelling import fold


def command(
    source: Annotated[
        str,
        typer.Argument(
            metavar="BOOK",
            help=_(
                "A book's or a style's file, or knight, skeleton, spearman, ogre, duellist, witch, shinobi or bandit."
            ),
        ),
    ],
    output: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=_("Write a new .toml, .xlsx, .csv or .json file instead of printing.")),
    ] = None,
) -> None:
    is_file = source not in BUNDLED and names_a_file(source)
    book = book_from_file(source) if is_file else bundled_book(fold(source))
    if output is None:
        console.say_file(book_as_toml(book).rstrip("\n"))
        return
    suffix = Path(output).suffix.lower().removeprefix(".") or "toml"
    if suffix not in SUFFIXES:
        raise TachiaiError(Message("A book's file name ends in one of these: {suffixes}", suffixes=SUFFIXES))
    write_new(output, book_as_file(book, suffix, console.language()))
    console.say(Message("Wrote {file}. Edit it, and then run: tachiai check {file}", file=output))


def book_from_file(file: str) -> Book:
    with reporting_on(file):
        checked = playable_book(content_of(file), Path(file).name)
    report(file, checked.warnings)
    return checked.book
