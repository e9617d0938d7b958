"""Refusals as the API gives them."""

import logging
import math

from msgspec import Struct
from sqlalchemy.exc import OperationalError

from tachiai.core.errors import ContentError, FaultyOrderError, StaleRequestError, TachiaiError
from tachiai.core.events import Data
from tachiai.files.limits import is_past_a_size
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.time import MINUTE, duration
from tachiai.text import Language, Message

log = logging.getLogger("tachiai")


class HttpError(TachiaiError):
    def __init__(self, status: int, code: str, message: Message, field: str | None = None) -> None:
        super().__init__(message, code=code, field=field)
        self.status = status


class TooManyError(HttpError):
    def __init__(self, reason: Message, seconds: float) -> None:
        self.retry_after = max(math.ceil(seconds), 1)
        wait = self.retry_after if self.retry_after < 2 * MINUTE else math.ceil(self.retry_after / MINUTE) * MINUTE
        message = Message("{reason} Try again in {wait}.", reason=reason, wait=duration(wait))
        super().__init__(429, "too_many", message)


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
    retry_after: int | None = None
    """With a 429, the seconds to wait."""


class Refusal(Struct, frozen=True):
    error: ErrorDetail


def status_of(error: TachiaiError) -> int:
    if isinstance(error, HttpError):
        return error.status
    if isinstance(error, NotAllowedError):
        return 403
    if isinstance(error, ContentError) and is_past_a_size(error):
        return 413
    return 409 if isinstance(error, StaleRequestError | NotNowError) else 422


def refusal_of(error: TachiaiError, language: Language) -> Refusal:
    problems = None
    if isinstance(error, ContentError | FaultyOrderError):
        problems = [
            ProblemDetail(each.message.render(language), each.field, each.line, each.rule, each.cell)
            for each in error.problems
        ]
    wait = error.retry_after if isinstance(error, TooManyError) else None
    code = "too_large" if isinstance(error, ContentError) and is_past_a_size(error) else error.code
    return Refusal(ErrorDetail(code, error.render(language), error.field, error.rule, problems, wait))


def error_frame(failure: TachiaiError | OperationalError, language: Language) -> Data:
    """A refusal as a socket sends it."""
    error = failure if isinstance(failure, TachiaiError) else unavailable(failure)
    return {"type": "error", "status": status_of(error), "error": refusal_of(error, language).error}


def headers_of(error: TachiaiError) -> dict[str, str]:
    if isinstance(error, TooManyError):
        return {"Retry-After": str(error.retry_after)}
    return {"WWW-Authenticate": "Bearer"} if status_of(error) == 401 else {}


def nothing_here() -> HttpError:
    return HttpError(404, "not_found", Message("There is nothing at this address."))


def no_room(message: Message) -> HttpError:
    return HttpError(409, "full", message)


def no_such_match() -> HttpError:
    message = Message("There is no such match. It may have been deleted, or part of the link may be missing.")
    return HttpError(404, "not_found", message)


def log_database_failure(failure: OperationalError) -> None:
    """Log it in one line, with no traceback, since a full disk fails every write."""
    log.error("the database failed: %s", str(failure.orig).partition("\n")[0])


def unavailable(failure: OperationalError) -> HttpError:
    log_database_failure(failure)
    return HttpError(503, "unavailable", Message("The server cannot reach its database. Try again."))
