"""The errors that bad input raises. Each has a stable code and a message in either language."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from tachiai.text import Language, Message, Technical, shell_language

NOT_A_CHOICE = Message("That is not among the choices now. Choose again.")
OUT_OF_DATE = Message("This page is out of date. Reload it, and try again.")


def not_a_choice(exact: Message) -> Message:
    """For an ID that names nothing. On a page it came from a list, which has since changed."""
    return Technical(exact, NOT_A_CHOICE)


def no_such_seat(seat: str, seats: Iterable[str]) -> Message:
    exact = Message("There is no seat {seat}. The seats are {seats}.", seat=seat, seats=list(seats))
    return Technical(exact, Message("That seat is not in this match."))


class TachiaiError(Exception):
    """Input that the referee refuses. Nothing has changed when one is raised."""

    code = "refused"

    def __init__(
        self, message: Message, *, code: str | None = None, field: str | None = None, rule: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.field = field
        self.rule = rule

    def render(self, language: Language) -> str:
        text = self.message.render(language)
        return f"{text} ({self.rule})" if self.rule else text

    def __str__(self) -> str:
        return self.render(shell_language())

    def __reduce__(self) -> tuple[object, ...]:
        """Unpickling must not call the constructor, since subclasses take other arguments than `args`."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class SetupError(TachiaiError):
    """A match cannot start from this setup."""

    code = "bad_setup"


class OrderError(TachiaiError):
    """An order or an act is malformed or against the rules."""

    code = "illegal"


class StaleRequestError(OrderError):
    """An order answers a request that is not open."""

    code = "stale"


class RecordError(TachiaiError):
    """A record cannot be opened."""

    code = "bad_record"


class Problem(Struct, frozen=True):
    """One thing wrong with content. `path` leads to the value at fault, such as `("moves", 3, "modifier")`."""

    message: Message
    path: tuple[str | int, ...] = ()
    line: int | None = None
    severity: Literal["error", "warning"] = "error"
    rule: str | None = None
    cell: str | None = None
    """In a spreadsheet, which has no lines: `B4`, or `moves!B4`."""

    @property
    def field(self) -> str:
        return ".".join(str(key) for key in self.path)

    def render(self, language: Language) -> str:
        line = Message("line {line}", line=self.line).render(language) if self.line else ""
        cell = Message("cell {cell}", cell=self.cell).render(language) if self.cell else ""
        text = ": ".join(part for part in (line, cell, self.field, self.message.render(language)) if part)
        return f"{text} ({self.rule})" if self.rule else text


class ContentError(SetupError):
    """A file, or the same content as data, with every problem that was found in it."""

    code = "bad_content"

    def __init__(self, problems: Sequence[Problem], *, field: str | None = None) -> None:
        super().__init__(problems[0].message, field=field)
        self.problems = tuple(problems)

    def render(self, language: Language) -> str:
        return "\n".join(problem.render(language) for problem in self.problems)


class FileError(ContentError):
    """Problems in a file that its author can open, where even one with no line is best found by its key."""


class FaultyOrderError(OrderError):
    """An order of many parts, with every problem that was found in it."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        first = problems[0]
        super().__init__(first.message, field=first.field or "order", rule=first.rule)
        self.problems = tuple(problems)

    def render(self, language: Language) -> str:
        return "\n".join(self.told(problem).render(language) for problem in self.problems)

    def told(self, problem: Problem) -> Problem:
        """The problem as it is put into words."""
        return problem
