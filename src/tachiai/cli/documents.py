"""Files that a command line names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from tachiai.cli import console
from tachiai.cli.check import content_of, report
from tachiai.core.errors import ContentError
from tachiai.files import Document, read_document


@contextmanager
def document_in(file: str) -> Iterator[Document]:
    with reporting_on(file):
        yield read_document(content_of(file), Path(file).name)


@contextmanager
def reporting_on(file: str) -> Iterator[None]:
    """Whatever is found wrong with the content meanwhile is reported under the file's name, and ends the command."""
    try:
        yield
    except ContentError as error:
        report(file, error.problems)
        raise typer.Exit(console.BAD_INPUT) from None


def names_a_file(argument: str) -> bool:
    """Whether an argument is meant as a file. A bare word that is no file more likely names something bundled."""
    path = Path(argument)
    return path.is_file() or bool(path.suffix) or len(path.parts) > 1
