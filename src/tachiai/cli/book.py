"""`tachiai book`: a bundled book as a file to start one's own from."""

from pathlib import Path
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.core.errors import TachiaiError
from tachiai.core.files import fold
from tachiai.games.gamebook.books.writing import book_as_toml
from tachiai.games.gamebook.fighters import bundled_book
from tachiai.text import Message


def command(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help=_("knight, skeleton, spearman, ogre, duellist or witch."))
    ],
    output: Annotated[str | None, typer.Option(metavar="FILE", help=_("Write a new file instead of printing."))] = None,
) -> None:
    text = book_as_toml(bundled_book(fold(name)))
    if output is None:
        console.say(text.rstrip("\n"))
        return
    try:
        with Path(output).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        # It may well be a book that took an evening to type.
        raise TachiaiError(Message("{file} already exists, and was left as it is.", file=output)) from None
    console.say(Message("Wrote {file}. Edit it, and then run: tachiai check {file}", file=output))
