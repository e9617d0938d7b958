"""The facts, a move or a page as text fields, with the editor's labels and spellings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cache
from typing import Any

from tachiai.core.events import Data
from tachiai.editor.grid import Column, columns_of
from tachiai.editor.place import Place
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.games.gamebook.entry.prompts import Field
from tachiai.games.gamebook.narration.words import USUAL_WORDS, word
from tachiai.text import Language, Name, render
from tachiai.text.spelling import fold

OF_WORDS = ("category", "colour", "tags", "needs", "gear", "no", "on", "lose")
SHOWN_BY_DEFAULT = ("modifier", "attacks", "range")
SIGNED = ("modifier", "score")


def key_of(path: Path) -> str:
    return "/".join(map(str, path))


@cache
def _columns_at(path: Path) -> dict[str, Column]:
    return {key_of(own.path): own for own, *_ in columns_of(BOOK_SCHEMA.top().at(path))}


class LineFields:
    """`path` leads to such a line in a book. Words are shown, and may be typed, as players see them."""

    def __init__(self, path: Path, words: Mapping[str, Name], language: Language) -> None:
        self._record, self._language = BOOK_SCHEMA.top().at(path), language
        self.columns = _columns_at(path)
        names = {each: render(word(each, words), language) for each in (*USUAL_WORDS, *words)}
        uses = Counter(map(fold, names.values()))
        self._shown = {each: name for each, name in names.items() if uses[fold(name)] == 1 and fold(name) not in names}
        self._meant = {fold(name): each for each, name in self._shown.items()}

    def fields(self, line: Data, usual: Sequence[str], rare: Sequence[str], is_guess: bool) -> list[Field]:
        """A rare field is folded away only while it is blank, so that nothing is confirmed unseen."""
        record, fields = replace(self._record, value=line), []
        for key in (*usual, *rare):
            place = record.at(self.columns[key].path)
            text = self._text(place)
            choices = tuple(render(name, self._language) for name in BOOK_SCHEMA.choices(place).values())
            kind = (place.is_number, place.key in SIGNED, key in rare and not text, choices)
            fields.append(Field(key, self.columns[key].title, text, is_guess and bool(text), *kind))
        return sorted(fields, key=lambda field: field.is_rare)

    def _text(self, place: Place) -> str:
        value = place.value
        if value is None and key_of(place.path[len(self._record.path) :]) in SHOWN_BY_DEFAULT:
            value = place.default
        if place.kind == "name" and value:
            return render(value, self._language)
        if place.key in OF_WORDS:
            value = _translated(value, self._shown)
        return str(BOOK_SCHEMA.write(replace(place, value=value), self._language))

    def with_texts(self, line: Data, texts: Mapping[str, str]) -> Data:
        """Loose data, for the checker to judge."""
        line = deepcopy(line)
        for key in texts.keys() & self.columns.keys():
            *groups, last = self.columns[key].path
            table: Any = line
            for group in groups:
                table = table.setdefault(group, {})
            table.pop(last, None)
            if text := texts[key].strip():
                value = BOOK_SCHEMA.read(self._record.at(self.columns[key].path), text)
                table[last] = _translated(value, self._meant) if last in OF_WORDS else value
        return {key: value for key, value in line.items() if value != {}}

    def key_at(self, path: Path) -> str:
        """Of the field that holds this place, or else of the first within it."""
        wanted = f"{key_of(path)}/"
        return next((key for key in self.columns if wanted.startswith(f"{key}/") or key.startswith(wanted)), "")


def _translated(value: object, names: Mapping[str, str]) -> object:
    if isinstance(value, list):
        return [_translated(each, names) for each in value]
    return names.get(fold(value), value) if isinstance(value, str) else value
