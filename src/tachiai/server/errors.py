"""Refusals as the API gives them."""

import logging

from msgspec import Struct
from sqlalchemy.exc import OperationalError

from tachiai.core.errors import ContentError, FaultyOrderError, StaleRequestError, TachiaiError
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.text import Language, Message

log = logging.getLogger("tachiai")


class HttpError(TachiaiError):
    def __init__(self, status: int, code: str, message: Message, field: str | None = None) -> None:
        super().__init__(message, code=code, field=field)
        self.status = status


class ProblemDetail(Struct, frozen=True, omit_defaults=True):
    message: str
    field: str
    line: int | None
    rule: str | None = None
    cell: str | None = None


class ErrorDetail(Struct, frozen=True, omit_defaults=True):
    code: str
    message: str
    field: str | None = None
    rule: str | None = None
    problems: list[ProblemDetail] | None = None


class Refusal(Struct, frozen=True):
    error: ErrorDetail


def status_of(error: TachiaiError) -> int:
    if isinstance(error, HttpError):
        return error.status
    if isinstance(error, NotAllowedError):
        return 403
    return 409 if isinstance(error, StaleRequestError | NotNowError) else 422


def refusal_of(error: TachiaiError, language: Language) -> Refusal:
    problems = None
    if isinstance(error, ContentError | FaultyOrderError):
        problems = [
            ProblemDetail(each.message.render(language), each.field, each.line, each.rule, each.cell)
            for each in error.problems
        ]
    return Refusal(ErrorDetail(error.code, error.render(language), error.field, error.rule, problems))


def no_such_match() -> HttpError:
    return HttpError(404, "not_found", Message("There is no such match. Check that the whole link was copied."))


def log_database_failure(failure: OperationalError) -> None:
    """One line, since a full disk fails every write."""
    log.error("the database failed: %s", failure.orig)


def unavailable(failure: OperationalError) -> HttpError:
    log_database_failure(failure)
    return HttpError(
        503, "unavailable", Message("The server cannot reach its database, so nothing was changed. Try again.")
    )
