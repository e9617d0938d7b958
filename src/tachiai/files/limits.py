"""How much a file, or the same content as data, may hold. A typical one is about 15 kB and 1,200 values."""

from collections.abc import Sequence

from tachiai.core.errors import ContentError, Problem
from tachiai.text import Message

MAX_BYTES = 1_000_000
MAX_VALUES = 50_000
MAX_DEPTH = 32
MAX_TEXT = 20_000
MAX_NUMBER = 2**63 - 1
MAX_PROBLEMS = 200
MAX_SHEETS = 20

TOO_LARGE = Message("The file is too large. The limit is {limit} bytes.", limit=format(MAX_BYTES, ","))
TOO_LARGE_UNPACKED = Message(
    "The workbook is too large once unpacked. Copy the cells to a new one of at most {sheets} sheets.",
    sheets=MAX_SHEETS,
)
TOO_MANY_VALUES = Message("There are too many values. The limit is {limit}.", limit=format(MAX_VALUES, ","))
TOO_DEEP = Message("Tables and lists are nested too deeply. The limit is {limit} levels.", limit=MAX_DEPTH)
NUMBER_TOO_LARGE = Message("This number is too large.")
TOO_MANY_PROBLEMS = Message("Checking stopped after {limit} problems. Fix these and check again.", limit=MAX_PROBLEMS)


def is_past_a_size(error: ContentError) -> bool:
    """By wording, since an error may have come from another process."""
    sizes = {each.template for each in (TOO_LARGE, TOO_LARGE_UNPACKED, TOO_MANY_VALUES)}
    return any(problem.message.template in sizes for problem in error.problems)


def capped(problems: Sequence[Problem]) -> list[Problem]:
    if len(problems) <= MAX_PROBLEMS:
        return list(problems)
    return [*problems[:MAX_PROBLEMS], Problem(TOO_MANY_PROBLEMS)]


def add_problem(problems: list[Problem], problem: Problem) -> None:
    """Note a problem, and give up once there are more than anyone would read."""
    problems.append(problem)
    if len(problems) > MAX_PROBLEMS:
        raise ContentError(capped(problems))
