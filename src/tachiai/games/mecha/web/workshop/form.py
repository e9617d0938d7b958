"""The pages of this game's files on the shelf, and how their editors show some fields."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from tachiai.core.errors import Problem
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.editors import EDITORS, FITTINGS
from tachiai.games.mecha.cards.map_tools import board_in, side_of
from tachiai.games.mecha.cards.marks import WRITTEN_IN
from tachiai.games.mecha.cards.mounts import ASKED, with_power_as_ruled
from tachiai.games.mecha.cards.overlays import standard_data
from tachiai.games.mecha.cards.ranges import range_headings
from tachiai.games.mecha.cards.schema import MAP, PILOT, RULES, SCENARIO, UNIT, is_hex
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.web.workshop.chart import Chart
from tachiai.games.mecha.web.workshop.suggestions import list_for, options_for, word_lists
from tachiai.text import Message, Name, render
from tachiai.web.editor.form import EditorForm, PlacedProblem
from tachiai.web.kind_pages import EditorPage, KindPages

WHERE_MOUNTED = Message("The table does not say where this is mounted. Type its spot, or clear this for a held weapon.")
TEMPLATES = {UNIT: "card", PILOT: "pilot", SCENARIO: "scenario", MAP: "map", RULES: "tables"}


class CardForm(EditorForm):
    ranks = {**EditorForm.ranks, "kind": -1, "card": -1, "traits": 1, "about": 4}  # noqa: RUF012
    prose = (*EditorForm.prose, "hints")

    @cached_property
    def chart(self) -> Chart | None:
        return Chart(self.top, board) if (board := board_in(self.top)) else None

    @cached_property
    def word_lists(self) -> dict[str, list[str]]:
        return word_lists(self.top, self.language)

    def range_headings(self, weapon: Place) -> list[str]:
        return range_headings(weapon, self.language)

    def placed(self, problem: Problem) -> PlacedProblem:
        place = super().placed(problem).place
        if place.parent and self.schema.is_implied(place):
            place = place.parent.child(next(key for key in WRITTEN_IN[str(place.key)] if key in place.parent.keys))
        is_asked = place.key == "spots" and place.value == [ASKED]
        return PlacedProblem(place, Problem(WHERE_MOUNTED, problem.path) if is_asked else problem)

    def standard(self, place: Place) -> Place | None:
        found = RULES.top(standard_data()).at(place.path) if self.schema == RULES else None
        return found if found and found.value is not None else None

    def differs(self, place: Place) -> bool:
        if self.schema != RULES:
            return False
        standard = self.standard(place)
        return place.value not in (None, False, place.default) if standard is None else standard.value != place.value

    def text(self, place: Place) -> str:
        return "" if _repeated_power(place) else super().text(place)

    def default(self, place: Place) -> str:
        if power := _repeated_power(place):
            return str(power)
        if place.key in ("seat", "side") and place.parent and place.parent.model == "Entrant":
            return side_of(place.parent.value | {"side": "", place.key: ""})
        if place.key == "name" and place.parent and "id" in place.parent.keys:
            return self._common_name(place.parent.child("id").value)
        return super().default(place)

    def label(self, place: Place) -> str:
        is_keyed = place.parent and place.parent.kind == "keyed"
        return (self._common_name(place.key) if is_keyed else "") or super().label(place)

    def _common_name(self, word: object) -> str:
        """A scenario's ids are its master's own."""
        return "" if self.schema == SCENARIO else render(bundled("words").get(str(word), ""), self.language)

    def options(self, place: Place) -> Mapping[Any, Message | Name]:
        return options_for(place) or super().options(place)

    def suggestions(self, place: Place) -> str | None:
        return (name := list_for(place)) and f"known-{name}"

    def is_narrow(self, place: Place) -> bool:
        return place.is_number or is_hex(place)

    def is_wide(self, place: Place) -> bool:
        return place.key in ("about", "note", "asteroids", "hexes")

    def row_widget(self, row: Place) -> str:
        return "ticks" if row.key == "traits" else "text" if is_hex(row.entry) or row.key == "off" else "fields"

    def reset_label(self, place: Place) -> Message | None:
        is_own = place.key == "traits" and place.default is None and place.value is not None
        return Message("As in the first form") if is_own else None


def _repeated_power(place: Place) -> object:
    """What is ruled at a range that has a hit number and no power of its own."""
    weapon = place.owner.parent
    if not weapon or weapon.model != "Weapon" or place.owner.key != "power" or place.kind != "cell" or place.value:
        return None
    column, power = int(place.key), place.owner.value or []
    return with_power_as_ruled((weapon.value or {}) | {"power": power + [0] * (column + 1)})["power"][column]


KIND_PAGES = {
    schema.format: KindPages(
        "mecha/workshop/item.html",
        "mecha/workshop/text_editor.html",
        EditorPage(
            EDITORS[schema.format],
            f"mecha/workshop/{template}.html",
            "mecha/workshop/page.html",
            CardForm,
            brings=FITTINGS if schema == SCENARIO else (),
        ),
    )
    for schema, template in TEMPLATES.items()
}
