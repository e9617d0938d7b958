"""What the checker makes of a file on a shelf, which may be a draft with errors."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.core.files.kinds import FileKind, Understood, understand
from tachiai.games.registry import file_kinds
from tachiai.store.shelves import File


class Verdict(Struct, frozen=True):
    understood: Understood | None
    """None if there are errors."""
    problems: Sequence[Problem]


def kind_named(name: str) -> FileKind:
    return next(kind for kind in file_kinds() if kind.format == name)


def verdict_on(file: File, kind: str) -> Verdict:
    """An item keeps its kind, so a file of another kind has errors."""
    try:
        _, understood = understand(file.content, file.filename, [kind_named(kind)])
    except ContentError as error:
        return Verdict(None, error.problems)
    return Verdict(understood, understood.warnings)
