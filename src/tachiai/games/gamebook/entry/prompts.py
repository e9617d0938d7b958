"""What a step shows its owner, and what the owner answers."""

from hashlib import sha256
from typing import Annotated, Any

from msgspec import Meta, Struct

from tachiai.text import Message, Name

LONGEST_TEXT = 2000


class Field(Struct, frozen=True):
    key: str
    label: Message | str
    offered: str
    """The text that the field starts with."""
    is_guess: bool
    is_number: bool = False
    is_signed: bool = False
    is_rare: bool = False
    """Whether it is folded away."""
    choices: tuple[str, ...] = ()
    instead_of: int | None = None
    """The closest book's page, where a cell is guessed to differ from it."""


class Remark(Struct, frozen=True):
    """An error keeps a step from being confirmed. Any other remark has only to be seen."""

    key: str
    message: Message
    is_error: bool = False


class Prompt(Struct, frozen=True):
    fields: list[Field]
    line: dict[str, Any]
    """What the fields were written from. The answer brings it back, since a guess may change meanwhile."""
    source: Name = ""
    is_absent: bool | None = None
    """None for a step that every book has."""


class Answer(Struct, frozen=True):
    step: str
    line: dict[str, Any] = {}
    texts: Annotated[dict[str, Annotated[str, Meta(max_length=LONGEST_TEXT)]], Meta(max_length=200)] = {}
    """By field, only those that differ from what was offered."""
    is_absent: bool = False
    replaces: str = ""
    """The digest of what the step held when it was shown."""
    seen: str = ""
    """The digest of the remarks that were shown."""


def digest_of(value: object) -> str:
    """Not of its JSON, which leaves out a default value only until that has come from another process."""
    return sha256(ascii(value).encode()).hexdigest()[:16]
