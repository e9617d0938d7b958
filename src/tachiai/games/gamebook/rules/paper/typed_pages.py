"""A page as a person types it: separate fields, and a `comment` as it is printed. Unknown words are questioned."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files import conform
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.model import Book, Words
from tachiai.games.gamebook.content.comments.names import Names, plain
from tachiai.games.gamebook.content.comments.reader import read_comment
from tachiai.games.gamebook.content.comments.reading import Question
from tachiai.text import Message

TERM_FIELDS = (("only",), ("no",), ("bonus", "on"), ("critical", "no"))
GEAR_FIELDS = (("lose",), ("regain",), ("critical", "lose"))
NEEDED_NUMBERS = {
    ("bonus", "amount"): Message("Give the bonus, or clear the moves that it is for."),
    ("critical", "at"): Message("Give the damage, or clear what the critical does."),
    ("redirect", "to"): Message("Give the page, or clear the pages that it sends from."),
}


class TypedComment(Struct, frozen=True):
    comment: str
    keep_as_note: bool = False


def with_its_comment(typed: Mapping[str, Any], book: Book, at: Path) -> dict[str, Any]:
    """A page's keys. Without a `comment`, even an empty one, they are a program's and are left as they are."""
    if "comment" not in typed:
        return dict(typed)
    said = conform({key: typed[key] for key in TypedComment.__struct_fields__ if key in typed}, TypedComment, at)
    fields = {key: value for key, value in typed.items() if key not in TypedComment.__struct_fields__}
    _require_numbers(fields, at)
    fields = _in_the_books_words(fields, Names(book), at)
    reading = read_comment(said.comment, book)
    if reading.unread and not said.keep_as_note:
        raise ContentError([Problem(reading.refusal, (*at, "comment"))])
    keys = reading.keys
    keys.pop("note", None)
    for key in sorted(keys.keys() & fields.keys()):
        if keys[key] != fields[key]:
            message = Message("The comment says something else about this. Clear one of the two.")
            inner = list(fields[key])[:1] if isinstance(fields[key], dict) else []
            raise ContentError([Problem(message, (*at, key, *inner))])
    if reading.note:
        keys["note"] = f"{conform(fields.get('note', ''), str, (*at, 'note'))} {reading.note}".strip()
    return fields | keys


def _require_numbers(fields: Mapping[str, Any], at: Path) -> None:
    for (key, number), message in NEEDED_NUMBERS.items():
        if isinstance(fields.get(key), Mapping) and number not in fields[key]:
            raise ContentError([Problem(message, (*at, key, number))])


def _in_the_books_words(fields: Mapping[str, Any], names: Names, at: Path) -> dict[str, Any]:
    known = {key: dict(value) if isinstance(value, Mapping) else value for key, value in fields.items()}
    for path in (*TERM_FIELDS, *GEAR_FIELDS):
        table = known.get(path[0]) if len(path) > 1 else known
        if isinstance(table, dict) and path[-1] in table:
            typed = [plain(word) for word in conform(table[path[-1]], Words, (*at, *path))]
            table[path[-1]] = list(dict.fromkeys(_meant(typed, names, path in GEAR_FIELDS, (*at, *path))))
    return known


def _meant(typed: list[str], names: Names, is_gear: bool, at: Path) -> Iterator[str]:
    """The field splits at spaces, so "side swings" comes as two words."""
    while typed:
        for length in (3, 2, 1):
            name = " ".join(typed[:length])
            if words := names.gear_named(name) if is_gear else names.terms_named(name):
                yield from words
                typed = typed[length:]
                break
        else:
            raise ContentError([Problem(Question(typed[0], names.closest(typed[0])).message, at)])
