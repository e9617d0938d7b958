"""Refusals as the API gives them."""

import logging
import math

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy.exc import OperationalError

from tachiai.core.errors import ContentError, FaultyOrderError, FileError, Problem, StaleRequestError, TachiaiError
from tachiai.core.events import Data
from tachiai.files.limits import is_past_a_size
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.time import MINUTE, duration
from tachiai.text import Language, Message, plainly
from tachiai.text.own_words import NO_OWN_WORDS, OwnWords, speaking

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


def plain_refusal_of(error: TachiaiError, language: Language) -> Refusal:
    """As a page shows it. Each problem's message is whole, and the page puts the label of its `field` before it."""
    detail = refusal_of(error, language).error
    if isinstance(error, ContentError | FaultyOrderError):
        fields = [(each.field, _for_a_page(each, error)) for each in error.problems]
    else:
        fields = [(error.field or "", _for_a_page(Problem(error.message, rule=error.rule), error))]
    problems = [ProblemDetail(each.render(language), field, each.line, cell=each.cell) for field, each in fields]
    return Refusal(replace(detail, message="\n".join(each.message for each in problems), problems=problems))


def _for_a_page(problem: Problem, error: TachiaiError) -> Problem:
    """What is wrong in someone's own file or typed orders is told in their own words, and a file's by its key."""
    is_typed = bool(problem.line or problem.cell)
    if isinstance(error, FileError) or (is_typed and isinstance(error, ContentError)):
        return problem
    if isinstance(error, FaultyOrderError):
        problem = error.told(problem)
    rule = None if (problem.rule or "").startswith("table-") else problem.rule
    return replace(problem, message=problem.message if is_typed else plainly(problem.message), path=(), rule=rule)


def error_frame(
    failure: TachiaiError | OperationalError, language: Language, own_words: OwnWords = NO_OWN_WORDS
) -> Data:
    """A refusal as a socket sends it."""
    error = failure if isinstance(failure, TachiaiError) else unavailable(failure)
    with speaking(own_words):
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
    message = Message("There is no such table. It may have been deleted, or part of the link may be missing.")
    return HttpError(404, "not_found", message)


def log_database_failure(failure: OperationalError) -> None:
    """Log it in one line, with no traceback, since a full disk fails every write."""
    log.error("the database failed: %s", str(failure.orig).partition("\n")[0])


def unavailable(failure: OperationalError) -> HttpError:
    log_database_failure(failure)
    return HttpError(503, "unavailable", Message("The server cannot reach its database. Try again."))
