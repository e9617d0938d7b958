"""A draft as a list of names beside the one entry that is open, with its rare fields folded away."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tachiai.editor.folds import Fold
from tachiai.editor.list_editor import is_listed
from tachiai.editor.place import Place
from tachiai.text import Message, Name, render
from tachiai.web.editor.form import EditorForm

UNNAMED = Message("(no name yet)")


class FoldedFields(NamedTuple):
    fold: Fold
    places: list[Place]
    is_used: bool


class ListForm(EditorForm):
    @cached_property
    def open(self) -> Place:
        """The entry that is shown, or else the top of the file."""
        place = self.top.at(self.draft.paths.current(self.draft.open) or ())
        return place if is_listed(place) and place.value is not None else self.top

    @property
    def lists(self) -> list[Place]:
        return [each for each in self.in_order(self.top) if each.kind == "list" and is_listed(each.entry)]

    def title(self, place: Place) -> str:
        if not is_listed(place):
            return super().title(place)
        name: Name = (place.value or {}).get("name", "")
        return render(name, self.language) or UNNAMED.render(self.language)

    def applies(self, place: Place) -> bool:
        """Whether a field means anything, given the others. One that holds something is shown all the same."""
        return True

    def hint(self, place: Place) -> Message | None:
        """A line of help, under a list's heading or after a group's fields."""
        return None

    def shown_in(self, group: Place) -> list[Place]:
        apart = [each.key for each in self.lists] + ["format"] if group.parent is None else []
        fields = (each for each in self.in_order(group) if each.key not in apart)
        return [each for each in fields if self.applies(each) or self.is_used(each)]

    def is_used(self, place: Place) -> bool:
        return place.value not in (None, place.default, {}) or bool(self.faults_in(place))

    def usual(self, group: Place) -> list[Place]:
        rare = {path[0] for fold in self.folds_of(group) for path in fold.paths}
        return [each for each in self.shown_in(group) if each.key not in rare]

    def folded(self, group: Place) -> list[FoldedFields]:
        shown = {each.key: each for each in self.shown_in(group)}
        held = {fold: [shown[path[0]] for path in fold.paths if path[0] in shown] for fold in self.folds_of(group)}
        return [FoldedFields(fold, each, any(map(self.is_used, each))) for fold, each in held.items() if each]

    def folds_of(self, group: Place) -> Sequence[Fold]:
        return self.schema.folds.get(group.model, ())

    def takes_a_table(self, place: Place) -> bool:
        return False

    def is_translatable(self, place: Place) -> bool:
        return True

    def row_widget(self, row: Place) -> str:
        return "ticks" if self.options(row.entry) else "fields"
