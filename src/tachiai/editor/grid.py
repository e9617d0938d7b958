"""A flat file's sections as rows and columns, which its spreadsheet and its editor both show."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tachiai.editor.folds import Fold
from tachiai.editor.place import Place
from tachiai.editor.schema import as_number
from tachiai.files.spreadsheets.labels import plain
from tachiai.files.validation import Path
from tachiai.text import LANGUAGES, Language, Message, render

PROVISIONAL = re.compile(r"~~[0-9]+\Z")
"""The suffix of a key that is blank or taken, as in `3~~1`. The page does not show it."""


class Column(NamedTuple):
    path: Path
    """From a row's record to its value."""
    title: Message | str
    language: Language | None = None
    """A name has a column of its own, and one for each language."""
    also: tuple[str, ...] = ()

    def label(self, language: Language) -> str:
        return self._qualified(render(self.title, language))

    def labels(self) -> list[str]:
        """All by which it is known, in the form in which labels are compared."""
        return [plain(label) for label in (*map(self.label, LANGUAGES), *map(self._qualified, self.also))]

    def _qualified(self, title: str) -> str:
        return f"{title} ({self.language})" if self.language else title


def is_provisional(key: object) -> bool:
    return bool(PROVISIONAL.search(str(key)))


def as_typed(key: object) -> str:
    return PROVISIONAL.sub("", str(key))


def is_matrix(place: Place) -> bool:
    return place.kind == "keyed" and place.entry.kind == "keyed"


def sections_of(top: Place) -> list[Place]:
    """The facts, which are the top itself, and then each table."""
    return [top, *(each for each in _in_order(top) if each.is_collection)]


def key_column(table: Place) -> Column:
    schema, key = table.schema, str(table.key)
    return Column((), schema.label(key, "key"), also=schema.spellings(key, "key"))


def columns_of(record: Place) -> Iterator[list[Column]]:
    """For each of a record's fields its column, followed by those for each language if it is a name."""
    for field in _flattened(record) if record.schema.is_flat else record.children:
        path = field.path[len(record.path) :]
        own = _value_column(field) if field is record else Column(path, field.label, also=_other_labels(field, path))
        yield [own, *(own._replace(path=(*path, each), language=each) for each in LANGUAGES if field.kind == "name")]


def _value_column(entry: Place) -> Column:
    assert entry.parent
    schema, table = entry.schema, str(entry.parent.key)
    return Column((), schema.label(table, "value"), also=(*schema.spellings(table, "value"), "value"))


def _other_labels(field: Place, path: Path) -> tuple[str, ...]:
    """With its keys as a text file spells them. One that several groups have is known only with its group's."""
    assert field.parent
    schema, key, whole = field.schema, str(field.key), ".".join(map(str, path))
    if len(path) > 1 and schema.entry_for(field) == whole:
        return (*schema.other_spellings.get(whole, ()), whole)
    return (*schema.spellings(field.parent.model, key), key, whole)


def _flattened(place: Place) -> list[Place]:
    return [field for each in _in_order(place) for field in _flattened(each)] if place.kind == "group" else [place]


def _in_order(group: Place) -> list[Place]:
    ranks = {name: rank for rank, name in enumerate(group.schema.labels)}
    return sorted(group.children, key=lambda each: ranks.get(group.schema.entry_for(each), len(ranks)))


def rising(keys: Iterable[object]) -> list[str]:
    """Numbers rise, and words keep their order."""
    return sorted(map(str, keys), key=lambda key: number if isinstance(number := as_number(as_typed(key)), int) else 0)


@dataclass
class Grid:
    """One section. The facts have a single record, and a keyed table has its keys beside its `columns`."""

    place: Place
    language: Language
    in_every_language: bool = False
    unfolded: Collection[str] = ()
    """The names of the folds that are shown even while they are empty."""

    @cached_property
    def is_matrix(self) -> bool:
        return is_matrix(self.place)

    @property
    def key_column(self) -> Column:
        return key_column(self.place)

    @property
    def new_row(self) -> Place:
        """The blank row that the page copies, adding digits of its own to each copy's key."""
        return self.place.child("~~000000")

    @cached_property
    def records(self) -> list[Place]:
        return [self.place] if self.place.kind == "group" else self.place.children

    @property
    def folds(self) -> tuple[Fold, ...]:
        return self.place.schema.folds.get(str(self.place.key), ())

    @cached_property
    def used_folds(self) -> list[Fold]:
        return [fold for fold in self.folds if fold.is_used_in(self.place)]

    @cached_property
    def open_folds(self) -> list[Fold]:
        return [fold for fold in self.folds if fold.name in self.unfolded or fold in self.used_folds]

    def fold_of(self, column: Column) -> Fold | None:
        return next((fold for fold in self.folds if fold.holds(column.path)), None)

    @property
    def folded_columns(self) -> list[Column]:
        return [column for fold in self.folds if fold not in self.open_folds for column in self.columns_in(fold)]

    @cached_property
    def fixed_columns(self) -> list[str]:
        return self.place.schema.matrix_columns(self.place)

    @cached_property
    def columns(self) -> list[Column]:
        """A name has columns by language only if it is given by language, and then the reader's comes first."""
        if self.is_matrix:
            used = (key for row in self.records for key in row.keys)
            keys = dict.fromkeys([*self.fixed_columns, *used])
            return [Column((key,), as_typed(key)) for key in rising(keys)]
        return [column for fold in (None, *self.open_folds) for column in self.columns_in(fold)]

    def columns_in(self, fold: Fold | None) -> list[Column]:
        """None stands for the usual ones."""
        shown = []
        for own, *translations in (each for each in self._every_column if self.fold_of(each[0]) is fold):
            values = [record.at(own.path).value for record in self.records] if translations else []
            is_translated = self.in_every_language or any(isinstance(value, dict) for value in values)
            if not is_translated or not translations or any(value and isinstance(value, str) for value in values):
                shown.append(own)
            if is_translated:
                shown += sorted(translations, key=lambda column: column.language != self.language)
        return sorted(shown, key=lambda column: fold.rank(column.path)) if fold else shown

    @property
    def hides_languages(self) -> bool:
        return any(each.language and each not in self.columns for columns in self._every_column for each in columns)

    @cached_property
    def _every_column(self) -> list[list[Column]]:
        record = self.place if self.place.kind == "group" else self.place.entry
        return [columns for columns in columns_of(record) if not record.at(columns[0].path).is_collection]
