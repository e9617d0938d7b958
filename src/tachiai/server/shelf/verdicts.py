"""What the checker makes of a file on a shelf, which may be a draft with errors."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files.kinds import Understood, file_kinds, kind_named, kind_of, understand
from tachiai.server.calls import Call
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File


class Verdict(Struct, frozen=True):
    understood: Understood | None
    """None if there are errors."""
    problems: Sequence[Problem]


def kind_name_of(file: File) -> str:
    return kind_of(file.content, file.filename, file_kinds()).format


def verdict_for(call: Call, file: File, kind: str) -> Verdict:
    """Reached in a worker, so never while the database is being written."""
    return in_worker(call, verdict_on, file, kind)


def verdict_on(file: File, kind: str) -> Verdict:
    """An item keeps its kind, so a file of another kind has errors."""
    try:
        _, understood = understand(file.content, file.filename, [kind_named(kind)])
    except ContentError as error:
        return Verdict(None, error.problems)
    return Verdict(understood, understood.warnings)
