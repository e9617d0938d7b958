"""Files that a command line names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from tachiai.cli import console
from tachiai.cli.check import report
from tachiai.core.errors import ContentError
from tachiai.core.files import MAX_BYTES, Document, read_document


@contextmanager
def document_in(file: str) -> Iterator[Document]:
    """Whatever is found wrong with the content meanwhile is reported under the file's name, and ends the command."""
    path = Path(file)
    with path.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    try:
        yield read_document(content, path.name)
    except ContentError as error:
        report(file, error.problems)
        raise typer.Exit(console.BAD_INPUT) from None


def names_a_file(argument: str) -> bool:
    """A bare word that is no file was more likely meant as the name of something bundled."""
    path = Path(argument)
    return path.is_file() or bool(path.suffix) or len(path.parts) > 1
