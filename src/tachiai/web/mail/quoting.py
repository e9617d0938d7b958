"""A text box has no line numbers, so a problem is shown with the line itself."""

from collections.abc import Iterable

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.core.files.decoding import with_plain_line_endings
from tachiai.core.files.spelling import quotable
from tachiai.text import Message


def with_their_lines(problems: Iterable[Problem], text: str) -> list[Problem]:
    lines = with_plain_line_endings(text).split("\n")

    def quoted(problem: Problem) -> Problem:
        if not problem.line:
            return problem
        typed = quotable(" ".join(lines[problem.line - 1].split()))
        return replace(problem, message=Message("“{typed}” — {problem}", typed=typed, problem=problem.message))

    return list(map(quoted, problems))
