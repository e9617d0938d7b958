"""The result of checking a file on a shelf, which may be a draft with errors."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files.kinds import Understood, file_kinds, kind_named, kind_of, understand
from tachiai.server.calls import HttpCall
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File


class FileVerdict(Struct, frozen=True):
    understood: Understood | None
    """None if there are errors."""
    problems: Sequence[Problem]


def kind_name_of(file: File) -> str:
    return kind_of(file.content, file.filename, file_kinds()).format


def verdict_for(call: HttpCall, file: File, kind: str) -> FileVerdict:
    """Check the file in a worker. That may take long, so never call this while writing to the database."""
    return in_worker(call, verdict_on, file, kind)


def verdict_on(file: File, kind: str) -> FileVerdict:
    """Check the file as this kind. An item keeps its kind, so a file of another kind has errors."""
    try:
        _, understood = understand(file.content, file.filename, [kind_named(kind)])
    except ContentError as error:
        return FileVerdict(None, error.problems)
    return FileVerdict(understood, understood.warnings)
