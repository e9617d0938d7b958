"""What the editor's templates ask about the data that they lay out."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote

from tachiai.core.errors import Problem
from tachiai.editor.draft import EditorDraft
from tachiai.editor.place import Key, Place
from tachiai.editor.schema import NO, YES, Schema
from tachiai.editor.unread import UNREAD
from tachiai.files.validation import Path
from tachiai.server.shelf.verdicts import FileVerdict
from tachiai.store.shelves import Item
from tachiai.text import Language, Message, Name, render


class PlacedProblem(NamedTuple):
    place: Place
    problem: Problem


@dataclass
class EditorForm:
    """A draft as its page shows it. A game makes a subclass to change how some fields are shown."""

    schema: Schema
    item: Item | None
    """None for a draft that is on no shelf."""
    draft: EditorDraft
    verdict: FileVerdict
    language: Language
    shelf: Sequence[Item] = ()
    """The items that can be brought in."""
    drawn: Collection[str] = ()
    """The digests of the rows that the page has already."""
    opened: Collection[str] = ()
    """The tabs that the page has opened, in an editor that has tabs."""

    ranks: ClassVar[Mapping[Key, int]] = {"id": -3, "name": -2, "about": 2, "note": 3}
    """What tells a thing from the others comes first, and what takes a whole line last."""
    prose: ClassVar[tuple[str, ...]] = ("about", "note")
    """The keys of fields that hold sentences."""

    @cached_property
    def top(self) -> Place:
        return self.schema.top(self.draft.data)

    @cached_property
    def faults(self) -> list[PlacedProblem]:
        """The errors, but for the unread cells, which have no place among the fields."""
        errors = (each for each in self.verdict.problems if each.severity == "error" and each.path[:1] != (UNREAD,))
        return [self.placed(each) for each in errors]

    @cached_property
    def warnings(self) -> list[PlacedProblem]:
        """Those that are marked and listed as errors are."""
        return []

    def placed(self, problem: Problem) -> PlacedProblem:
        """At the nearest place that the page has a control or a heading for."""
        place = self.top.at(problem.path)
        for step in place.trail:
            assert step.parent
            if step.value is None and step.parent.kind in ("list", "keyed", "row"):
                return PlacedProblem(step.parent, problem)
            if step.value is None and step.kind == "group" and not step.is_required:
                return PlacedProblem(step, problem)
        return PlacedProblem(place, problem)

    def faults_at(self, place: Place) -> list[PlacedProblem]:
        return [each for each in self.faults if each.place.path == place.path]

    def faults_in(self, *places: Place) -> list[PlacedProblem]:
        return [each for each in self.faults if any(is_within(each.place.path, place.path) for place in places)]

    def is_faulty(self, place: Place) -> bool:
        """A row's cells share its faults."""
        paths = {place.path, place.parent.path if place.parent and place.parent.kind == "row" else None}
        return any(each.place.path in paths for each in self.faults)

    def anchor(self, place: Place) -> str:
        """The ID of a place's element."""
        return "/".join(["at", *(quote(str(key), safe="") for key in self.draft.paths.stable(place.path))])

    def instruction(self, does: str, place: Place, text: str = "") -> str:
        """The edit that a control sends."""
        edit = {"does": does, "path": self.draft.paths.stable(place.path), "lines": [text]}
        return json.dumps(edit, ensure_ascii=False)

    def text(self, place: Place) -> str:
        return str(self.schema.write(place, self.language))

    def default(self, place: Place) -> str:
        """What an empty field stands for."""
        return self.text(replace(place, value=place.default)) if place.default not in (None, [], {}) else ""

    def unset(self, place: Place) -> Message | str:
        """What a menu's empty choice says."""
        return ""

    def label(self, place: Place) -> str:
        return place.called(self.language)

    def title(self, place: Place) -> str:
        """An entry of a list goes by its name."""
        if place.kind != "group" or not isinstance(place.key, int) or not {"id", "name"} <= {*place.keys}:
            return self.label(place)
        name = place.child("name")
        given = render(name.value or "", self.language)
        return given or self.default(name) or self.text(place.child("id")) or self.label(place)

    def where(self, place: Place, under: Place | None = None) -> str:
        return " › ".join(map(self.title, place.trail[len(under.path) if under else 0 :]))

    def in_order(self, place: Place) -> list[Place]:
        return sorted(place.children, key=lambda each: self.ranks.get(each.key, 0) if place.kind == "group" else 0)

    def options(self, place: Place) -> Mapping[Any, Message | Name]:
        """What a field's menu offers. With nothing, the field is typed in."""
        return {True: YES, False: NO} if place.is_flag else self.schema.choices(place)

    def unused_keys(self, place: Place) -> dict[object, object] | None:
        """Of a keyed table whose keys are fixed words."""
        choices = self.schema.choices(place.heading)
        return {key: name for key, name in choices.items() if key not in place.keys} if choices else None

    def suggestions(self, place: Place) -> str | None:
        """The ID of a datalist that the game's template draws."""
        return None

    def standard(self, place: Place) -> Place | None:
        """Where a file only changes some standard values, what those have here."""
        return None

    def differs(self, place: Place) -> bool:
        """From the standard."""
        return False

    def is_narrow(self, place: Place) -> bool:
        return place.is_number

    def is_wide(self, place: Place) -> bool:
        return place.key in self.prose

    def is_multiline(self, place: Place) -> bool:
        return False

    def takes_a_table(self, place: Place) -> bool:
        """Whether lines that are pasted here fill the fields around it."""
        return place.owner.key not in self.prose

    def is_translatable(self, place: Place) -> bool:
        """Whether a name that is given once has a button to give it in each language."""
        return len(place.path) == 1

    def row_widget(self, row: Place) -> str:
        """Whether a row has "fields", one for each entry, a single "text" for all, or "ticks"."""
        return "fields"

    def reset_label(self, place: Place) -> Message | None:
        """For a button that takes the value away, where clearing its controls would not."""
        return None


def is_within(path: Path, outer: Path) -> bool:
    return path[: len(outer)] == outer
