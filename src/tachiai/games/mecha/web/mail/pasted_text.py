"""Text that is pasted into a page."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tachiai.core.errors import FaultyOrderError, Problem
from tachiai.files.encoding import with_plain_line_endings
from tachiai.text import Message
from tachiai.text.spelling import quotable

PastedText = Annotated[str, Meta(max_length=20_000)]


def with_their_lines(problems: Iterable[Problem], text: str) -> list[Problem]:
    """A text box has no line numbers, so a problem is shown with the line itself."""
    lines = with_plain_line_endings(text).split("\n")

    def quoted(problem: Problem) -> Problem:
        if not problem.line:
            return problem
        typed = quotable(" ".join(lines[problem.line - 1].split()))
        return replace(problem, message=Message("“{typed}” — {problem}", typed=typed, problem=problem.message))

    return list(map(quoted, problems))


@contextmanager
def quoting_its_lines(text: str) -> Iterator[None]:
    try:
        yield
    except FaultyOrderError as error:
        raise FaultyOrderError(with_their_lines(error.problems, text)) from None
