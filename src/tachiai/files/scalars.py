"""Single values, taken as the type that is wanted of them."""

import math
import re
from collections.abc import Iterable, Mapping

from msgspec import inspect as shapes

from tachiai.core.errors import not_a_choice
from tachiai.files.limits import MAX_NUMBER, MAX_TEXT, NUMBER_TOO_LARGE
from tachiai.text import Message, Technical
from tachiai.text.spelling import closest, fold, narrow, plain_sign, quotable, whole_number

# No page, terminal or database takes these: controls other than tabs and line ends, and halves of surrogate pairs.
NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
DECIMAL = re.compile(r"-?[0-9]{1,100}(?:\.[0-9]{1,100})?")


class MismatchError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class PatternError(MismatchError):
    pass


def described(value: object) -> Message | str:
    """A value as a message shows it."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f'"{quotable(value)}"'
        case int() | float():
            return Message("a huge number") if abs(value) > MAX_NUMBER else str(value)
        case Mapping():
            return Message("a table")
        case list() | tuple():
            return Message("a list")
    return type(value).__name__


def wrong_kind(wanted: Message, value: object) -> MismatchError:
    exact = Message("This must be {wanted}, not {found}.", wanted=wanted, found=described(value))
    return MismatchError(Technical(exact, Message("This must be {wanted}.", wanted=wanted)))


def as_integer(value: object, shape: shapes.IntType) -> int:
    number = whole_number(value)
    if number is None:
        raise wrong_kind(Message("a whole number"), value)
    check_bounds(number, shape)
    return number


def as_decimal(value: object, shape: shapes.FloatType) -> float:
    number = value
    if isinstance(value, str) and (found := DECIMAL.fullmatch(plain_sign(narrow(value).strip()))):
        number = float(found[0])
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise wrong_kind(Message("a number"), value)
    check_bounds(number, shape)
    if math.isnan(number):
        raise wrong_kind(Message("a number"), value)
    return float(number)


def check_bounds(number: float, shape: shapes.IntType | shapes.FloatType) -> None:
    if shape.ge is not None and number < shape.ge:
        raise MismatchError(Message("This must be at least {bound}.", bound=shape.ge))
    if shape.gt is not None and number <= shape.gt:
        raise MismatchError(Message("This must be more than {bound}.", bound=shape.gt))
    if shape.le is not None and number > shape.le:
        raise MismatchError(Message("This must be at most {bound}.", bound=shape.le))
    if shape.lt is not None and number >= shape.lt:
        raise MismatchError(Message("This must be less than {bound}.", bound=shape.lt))
    if abs(number) > MAX_NUMBER:
        raise MismatchError(NUMBER_TOO_LARGE)
    if shape.multiple_of and number % shape.multiple_of:
        raise MismatchError(Message("This must be a multiple of {step}.", step=shape.multiple_of))


def as_text(value: object, shape: shapes.StrType) -> str:
    if not isinstance(value, str):
        # A spreadsheet saves the text 24 as a number.
        if whole_number(value) is None:
            raise wrong_kind(Message("text"), value)
        value = str(as_integer(value, shapes.IntType()))
    longest = MAX_TEXT if shape.max_length is None else shape.max_length
    if len(value) > longest:
        raise MismatchError(Message("This text is too long. The limit is {limit} characters.", limit=longest))
    if shape.min_length and not value.strip():
        raise MismatchError(Message("This cannot be empty."))
    if shape.min_length and len(value) < shape.min_length:
        raise MismatchError(Message("This needs at least {limit} characters.", limit=shape.min_length))
    if found := NOT_TEXT.search(value):
        code = f"U+{ord(found[0]):04X}"
        raise MismatchError(Message("Text cannot hold the character {code}.", code=code))
    if shape.pattern and not re.search(shape.pattern, value):
        raise PatternError(
            Technical(
                Message("This must have the form {pattern}", pattern=shape.pattern),
                Message("This is not written as it must be."),
            )
        )
    return value


def as_flag(value: object) -> bool:
    if isinstance(value, str) and fold(value) in ("true", "false"):
        return fold(value) == "true"
    if not isinstance(value, bool):
        raise wrong_kind(Message("true or false"), value)
    return value


def as_choice(value: object, choices: Iterable[object]) -> object:
    by_spelling = {fold(str(choice)): choice for choice in choices}
    for choice in by_spelling.values():
        if is_choice(value, choice):
            return choice
    if isinstance(value, str) and (meant := closest(value, by_spelling)):
        message = not_a_choice(
            Message("{found} is not known; did you mean {meant}?", found=described(value), meant=meant)
        )
        raise MismatchError(message)
    message = not_a_choice(
        Message("This must be one of {choices}, not {found}.", choices=list(by_spelling), found=described(value))
    )
    raise MismatchError(message)


def is_choice(value: object, choice: object) -> bool:
    if isinstance(choice, str):
        return isinstance(value, str) and fold(value) == fold(choice)
    if isinstance(choice, bool) or choice is None:
        return value is choice
    return whole_number(value) == choice
