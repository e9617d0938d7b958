"""`tachiai sheet`: a dream RPG character in another form (dice-6)."""

from typing import Annotated

import typer

from tachiai.cli import console, usage
from tachiai.cli.check import content_of, report, write_new
from tachiai.cli.console import _
from tachiai.cli.documents import reporting_on
from tachiai.games.dream.content.import_export.ccfolia import to_ccfolia
from tachiai.games.dream.content.import_export.characters import character_text, read_character
from tachiai.games.dream.content.import_export.udonarium import to_udonarium
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.content.starter import starter
from tachiai.text import Message
from tachiai.text.spelling import fold

PRINTABLE = {"text": write_sheet, "ccfolia": to_ccfolia}
FORMS = (*PRINTABLE, "udonarium")


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("A text sheet, CCFOLIA's JSON or Udonarium's zip."))],
    to: Annotated[str, typer.Option(metavar="FORM", help=_("text, ccfolia or udonarium."))] = "text",
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help=_("Write a new file instead of printing. Udonarium's is a .zip."))
    ] = None,
) -> None:
    form = fold(to)
    if form not in FORMS:
        raise typer.Exit(usage.refuse(Message("--to takes one of {forms}.", forms=FORMS), "tachiai sheet"))
    if form not in PRINTABLE and output is None:
        raise typer.Exit(usage.refuse(Message("Udonarium takes a zip, so add --output NAME.zip."), "tachiai sheet"))
    with reporting_on(file):
        read = read_character(character_text(content_of(file)))
    report(file, read.warnings)
    given = (read.sheet, starter(), RoomOptions(), console.language())
    if output is None:
        console.say_file(PRINTABLE[form](*given).rstrip("\n"))
        return
    content = PRINTABLE[form](*given).encode() if form in PRINTABLE else to_udonarium(*given)
    write_new(output, content)
    console.say(Message("Wrote {file}.", file=output))
