"""`tachiai check`: every problem in a file that a user wrote."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.core.errors import ContentError, Problem, TachiaiError
from tachiai.files import MAX_BYTES
from tachiai.files.kinds import Understood, file_kinds, understand
from tachiai.text import Message, counted


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("Any file that users write."))],
    as_json: Annotated[bool, typer.Option("--json", help=_("Print what was understood, as JSON."))] = False,
    output: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=_("Also write it as a new .xlsx, .csv, .toml or .json file.")),
    ] = None,
) -> None:
    try:
        _kind, understood = understand(content_of(file), Path(file).name, file_kinds())
    except ContentError as error:
        report(file, error.problems)
        errors = sum(problem.severity == "error" for problem in error.problems)
        console.warn(counted("{count} error was found.", "{count} errors were found.", errors))
        raise typer.Exit(console.BAD_INPUT) from None
    report(file, understood.warnings)
    if output is not None:
        write_as(understood, output)
    if as_json:
        console.say_json(understood.data)
    else:
        for line in (understood.summary, *understood.notes):
            console.say(line)


def write_as(understood: Understood, output: str) -> None:
    """Writes the content in the form that the output's suffix names, with labels in the shell's language."""
    form = understood.forms.get(Path(output).suffix.lower().removeprefix("."))
    if not understood.forms:
        raise TachiaiError(
            Message("This kind of file cannot be written here. For the games' own commands, run: tachiai --help")
        )
    if form is None:
        raise TachiaiError(
            Message("The new file's name must end in one of: {suffixes}", suffixes=list(understood.forms))
        )
    write_new(output, form(console.language()))


def write_new(output: str, content: bytes) -> None:
    try:
        with Path(output).open("xb") as file:
            file.write(content)
    except FileExistsError:
        # It may well have taken an evening to type.
        raise TachiaiError(Message("{file} already exists, and was left as it is.", file=output)) from None


def content_of(file: str) -> bytes:
    with Path(file).open("rb") as stream:
        # One byte past the limit is enough to refuse a file of any size.
        return stream.read(MAX_BYTES + 1)


def report(file: str, problems: Sequence[Problem]) -> None:
    for problem in problems:
        text = problem.render(console.language())
        if problem.severity == "error":
            console.warn(Message("{file}: error: {problem}", file=file, problem=text))
        else:
            console.warn(Message("{file}: warning: {problem}", file=file, problem=text))
