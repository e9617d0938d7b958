"""`tachiai check`: every problem in a file that a user wrote."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.core.errors import ContentError, Problem
from tachiai.core.files import MAX_BYTES
from tachiai.core.files.kinds import understand
from tachiai.games.registry import file_kinds
from tachiai.text import Message, counted


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("A book, or any other file that users write."))],
    as_json: Annotated[bool, typer.Option("--json", help=_("Print what was understood, as JSON."))] = False,
) -> None:
    try:
        _kind, understood = understand(content_of(file), Path(file).name, file_kinds())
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
