"""What the templates ask about the data that they lay out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from tachiai.core.errors import Problem
from tachiai.editor import cell_text
from tachiai.editor.outline import Path, Place
from tachiai.editor.sheet_writer import is_spelt_elsewhere, is_table
from tachiai.editor.unread import UNREAD
from tachiai.games.mecha.cards.map_tools import side_of
from tachiai.games.mecha.cards.mounts import ASKED, with_power_as_ruled
from tachiai.games.mecha.cards.overlays import standard_data
from tachiai.games.mecha.cards.ranges import range_heading, spans
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.web.workshop.chart import Chart
from tachiai.games.mecha.web.workshop.suggestions import Suggestions
from tachiai.games.mecha.web.workshop.trial_battle import trial_of
from tachiai.server.shelf.verdicts import Verdict
from tachiai.store.shelves import Item
from tachiai.text import Language, Message, Name, render
from tachiai.web.editor.identities import Identities
from tachiai.web.editor.kinds import BENCHES, RULES, Data
from tachiai.web.editor.margins import BLANK, Margin
from tachiai.web.render import environment

RANKS: dict[str | int, int] = {"id": -3, "name": -2, "kind": -1, "card": -1, "traits": 1, "about": 2, "note": 3}
WHERE_MOUNTED = Message("The table does not say where this is mounted. Type its spot, or clear this for a held weapon.")
WRITTEN_IN = {"mounts": ("ammunition",), "circled": ("shots", "explodes")}


class Fault(NamedTuple):
    place: Place
    problem: Problem


@dataclass
class Sheet:
    item: Item
    data: Data
    verdict: Verdict
    language: Language
    pasted: Sequence[Path] = ()
    shelf: Sequence[Item] = ()
    margin: Margin = BLANK

    @cached_property
    def top(self) -> Place:
        return Place.top(BENCHES[self.item.kind].model, self.data)

    @cached_property
    def faults(self) -> list[Fault]:
        """But for the unread cells, which have no place among the fields."""
        errors = (each for each in self.verdict.problems if each.severity == "error" and each.path[:1] != (UNREAD,))
        return [self._fault(each) for each in errors]

    def _fault(self, problem: Problem) -> Fault:
        place = self._shown_at(problem.path)
        is_asked = place.key == "spots" and place.value == [ASKED]
        return Fault(place, Problem(WHERE_MOUNTED, problem.path) if is_asked else problem)

    @cached_property
    def identities(self) -> Identities:
        return Identities(self.margin.removed)

    def anchor(self, place: Place) -> str:
        return "/".join(["at", *(quote(str(key), safe="") for key in self.identities.lasting(place.path))])

    def instruction(self, does: str, place: Place, text: str = "") -> str:
        edit = {"does": does, "path": self.identities.lasting(place.path), "lines": [text]}
        return json.dumps(edit, ensure_ascii=False)

    def _shown_at(self, path: Path) -> Place:
        """The nearest place that the page has a control or a heading for."""
        place = self.top.at(path)
        for step in place.trail:
            assert step.parent
            if step.value is None and step.parent.kind in ("list", "keyed", "row"):
                return step.parent
            if is_spelt_elsewhere(step):
                return step.parent.child(next(key for key in WRITTEN_IN[str(step.key)] if key in step.parent.keys))
            if step.value is None and step.kind == "group" and not step.is_required:
                return step
        return place

    def faults_at(self, place: Place) -> list[Fault]:
        return [each for each in self.faults if each.place.path == place.path]

    def faults_in(self, *places: Place) -> list[Fault]:
        return [each for each in self.faults if any(is_within(each.place.path, place) for place in places)]

    def is_faulty(self, place: Place) -> bool:
        """A row's cells share its faults."""
        paths = {place.path, place.parent.path if place.parent and place.parent.kind == "row" else None}
        return any(each.place.path in paths for each in self.faults)

    def was_pasted(self, place: Place) -> bool:
        return place.path in self.pasted

    def standard(self, place: Place) -> Place | None:
        """In house tables, what the standard ones have here."""
        found = Place.top(Tables, standard_data()).at(place.path) if self.item.kind == RULES else None
        return found if found and found.value is not None else None

    def differs(self, place: Place) -> bool:
        if self.item.kind != RULES:
            return False
        standard = self.standard(place)
        return place.value not in (None, False, place.default) if standard is None else standard.value != place.value

    def text(self, place: Place) -> str:
        return "" if self._repeated_power(place) else str(cell_text.write_entry(place, self.language))

    def _repeated_power(self, place: Place) -> object:
        """What is ruled at a range that has a hit number and no power of its own."""
        weapon = place.owner.parent
        if not weapon or weapon.model != "Weapon" or place.owner.key != "power" or place.kind != "cell" or place.value:
            return None
        column, power = int(place.key), place.owner.value or []
        return with_power_as_ruled((weapon.value or {}) | {"power": power + [0] * (column + 1)})["power"][column]

    def default(self, place: Place) -> str:
        if power := self._repeated_power(place):
            return str(power)
        if place.key in ("seat", "side") and place.parent and place.parent.model == "Entrant":
            return side_of(place.parent.value | {"side": "", place.key: ""})
        if place.key == "name" and place.parent and "id" in place.parent.keys:
            return render(self._common_name(place.parent.child("id").value), self.language)
        return self.text(replace(place, value=place.default)) if place.default not in (None, [], {}) else ""

    def _common_name(self, word: object) -> Name:
        """A scenario's ids are its master's own."""
        return "" if self.top.model == "Battle" else bundled("words").get(str(word), "")

    def label(self, place: Place) -> str:
        if place.parent and place.parent.kind == "keyed":
            typed = self.text(replace(place.parent.heading, value=place.key))
            return render(self._common_name(place.key) or typed, self.language)
        return render(place.label, self.language)

    def title(self, place: Place) -> str:
        """An entry of a list goes by its name."""
        if place.kind != "group" or not isinstance(place.key, int) or "id" not in place.keys:
            return self.label(place)
        name = place.child("name")
        given = render(name.value or "", self.language)
        return given or self.default(name) or self.text(place.child("id")) or self.label(place)

    def in_order(self, place: Place) -> list[Place]:
        """What tells a thing from the others comes first, and what takes a whole line last."""
        return sorted(place.children, key=lambda each: RANKS.get(each.key, 0) if place.kind == "group" else 0)

    def unused_keys(self, place: Place) -> dict[object, object] | None:
        """Of a keyed table whose keys are fixed words."""
        choices = cell_text.choices_of(place.heading)
        return {key: name for key, name in choices.items() if key not in place.keys} if choices else None

    def where(self, place: Place, under: Place | None = None) -> str:
        return " › ".join(map(self.title, place.trail[len(under.path) if under else 0 :]))

    def range_headings(self, weapon: Place) -> list[str]:
        columns = max(len(spans()), len(weapon.child("hit").keys), len(weapon.child("power").keys))
        return [range_heading(column, self.language) for column in range(columns)]


def is_within(path: Path, place: Place) -> bool:
    return path[: len(place.path)] == place.path


def drawn(sheet: Sheet, root: str) -> str:
    understood = sheet.verdict.understood
    template = environment(sheet.language, root).get_template(BENCHES[sheet.item.kind].template)
    return template.render(
        sheet=sheet,
        top=sheet.top,
        item=sheet.item,
        understood=understood,
        trial=understood and trial_of(sheet.item.kind, understood.data),
        suggestions=Suggestions(sheet.top, sheet.language),
        chart_of=Chart.of,
        anchor=sheet.anchor,
        instruction=sheet.instruction,
        entries=cell_text,
        is_table=is_table,
        is_spelt_elsewhere=is_spelt_elsewhere,
    )
