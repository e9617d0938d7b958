"""The pages of this game's files on the shelf, and how their editors show some fields."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from tachiai.core.errors import Problem
from tachiai.editor.draft import EditorDraft
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.editors import EDITORS, FITTINGS
from tachiai.games.mecha.cards.map_tools import board_in, side_of
from tachiai.games.mecha.cards.marks import WRITTEN_IN
from tachiai.games.mecha.cards.mounts import with_power_as_ruled
from tachiai.games.mecha.cards.overlays import standard_data
from tachiai.games.mecha.cards.printed import BY_RANGE
from tachiai.games.mecha.cards.ranges import range_heading, range_headings
from tachiai.games.mecha.cards.references import list_for, options_for, word_lists
from tachiai.games.mecha.cards.schema import MAP, PILOT, RULES, SCENARIO, UNIT, is_an_addition, is_hex, is_word
from tachiai.games.mecha.cards.vocabulary import id_shown, name_shown
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.narration.rulings import STEPS
from tachiai.games.mecha.web.setup_choices import SWITCHES
from tachiai.games.mecha.web.workshop.chart import Chart
from tachiai.games.mecha.web.workshop.wording import in_the_screens_words
from tachiai.text import Message, Name, render
from tachiai.text.messages import plainly
from tachiai.web.editor.form import EditorForm, PlacedProblem
from tachiai.web.kind_pages import EditorPage, KindPages

BROUGHT = {"units": UNIT, "pilots": PILOT, "rules": RULES}
LOWEST_ROLL = 2
SPAN_MARK = Message("span::–")
TICKS: dict[str, Mapping[Any, Message]] = {"by_hand": STEPS, "off": SWITCHES}
TEMPLATES = {UNIT: "card", PILOT: "pilot", SCENARIO: "scenario", MAP: "map", RULES: "tables"}


class CardForm(EditorForm):
    ranks = {**EditorForm.ranks, "kind": -1, "card": -1, "traits": 1, "tests": 1, "about": 4}  # noqa: RUF012
    prose = (*EditorForm.prose, "hints")

    @cached_property
    def chart(self) -> Chart | None:
        return Chart(self.top, board) if (board := board_in(self.top)) else None

    @cached_property
    def word_lists(self) -> dict[str, dict[str, str]]:
        return word_lists(self.top, self.language)

    def known_at(self, place: Place) -> dict[str, str]:
        """By id, the names of what a field may name."""
        return self.word_lists.get(list_for(place) or "", {})

    @cached_property
    def faults(self) -> list[PlacedProblem]:
        """What a form takes over from the first has no fields of its own, so its problems may read alike."""
        told = {(each.place.path, each.problem.message.render(self.language)): each for each in super().faults}
        return list(told.values())

    def plainly(self, message: Message) -> Message:
        return plainly(message)

    def range_headings(self, weapon: Place) -> list[str]:
        return range_headings(weapon, self.language)

    def placed(self, problem: Problem) -> PlacedProblem:
        if self.schema == SCENARIO and (brought := self._brought(problem)):
            return brought
        place = super().placed(problem).place
        if place.parent and self.schema.is_implied(place):
            place = place.parent.child(next(key for key in WRITTEN_IN[str(place.key)] if key in place.parent.keys))
        message = in_the_screens_words(self, self.top.at(problem.path), problem.message)
        return PlacedProblem(place, Problem(message, problem.path))

    def _brought(self, problem: Problem) -> PlacedProblem | None:
        """A problem inside a scenario's own card, pilot or tables, as that thing's editor would put it."""
        schema = BROUGHT.get(str(problem.path[0])) if problem.path else None
        depth = 1 if schema == RULES else 2
        if schema is None or len(problem.path) <= depth:
            return None
        place = self.top.at(problem.path[:depth])
        data = bundled(f"units/{place.key}") if place.value is None and place.key in UNITS else place.value
        editor = EDITORS[schema.format]
        form = replace(self, schema=schema, draft=EditorDraft(editor.editable(editor.with_own_keys(data))))
        inner = form.placed(Problem(problem.message, problem.path[depth:]))
        steps = [form.where(inner.place)]
        if place.value is None:
            # Only house tables can give a bundled machine a problem.
            place, steps = self.top.child("rules"), [render(data["name"], self.language), *steps]
        message = Message("fault::{where}: {what}", where=" › ".join(steps), what=inner.problem.message)
        return PlacedProblem(place, Problem(message, problem.path))

    def where(self, place: Place, under: Place | None = None) -> str:
        """A part's printed table has no heading of its own."""
        steps = place.trail[len(under.path) if under else 0 :]
        return " › ".join(self.title(each) for each in steps if each.key != "bounds" or each is place)

    def title(self, place: Place) -> str:
        """A cell of a printed table goes by the heading of its column."""
        if place.kind == "opaque" and isinstance(place.value, dict) and isinstance(place.value.get("name"), str | dict):
            return render(place.value["name"], self.language)
        if place.kind == "group" and self.schema != SCENARIO and (record_id := (place.value or {}).get("id")):
            return render(place.value.get("name", ""), self.language) or name_shown(str(record_id), self.language)
        if place.model in ("HouseModifier", "Ability"):
            return render((place.value or {}).get("name", ""), self.language) or self.label(place)
        if not isinstance(place.key, int) or not place.parent or not (record := place.parent.parent):
            return super().title(place)
        if record.model == "Weapon" and place.parent.key in BY_RANGE:
            return range_heading(place.key, self.language)
        if record.key == "bounds" and record.parent:
            return self.title(record.parent.child("spots").child(place.key))
        return str(place.key + LOWEST_ROLL) if record.key == "hit_table" else super().title(place)

    def standard(self, place: Place) -> Place | None:
        found = (
            RULES.top(standard_data()).at(place.path) if self.schema == RULES and not is_an_addition(place) else None
        )
        return found if found and found.value is not None else None

    def differs(self, place: Place) -> bool:
        if self.schema != RULES or is_an_addition(place):
            return False
        standard = self.standard(place)
        return place.value not in (None, False, place.default) if standard is None else standard.value != place.value

    def summary(self, places: Iterable[Place]) -> str:
        """What a closed fold holds."""
        told = []
        for place in places:
            if place.model == "Party":
                told.append(self.summary(place.children))
            elif place.model == "Span" and place.value:
                ends = (self.text(each) for each in place.children)
                told.append(f"{self.label(place)}: {SPAN_MARK.render(self.language).join(ends)}")
            elif place.value:
                is_chosen = place.kind == "cell" and place.value in self.options(place)
                text = render(self.options(place)[place.value], self.language) if is_chosen else self.text(place)
                told.append(f"{self.label(place)}: {text}")
        return " · ".join(filter(None, told))

    def text(self, place: Place) -> str:
        if isinstance(place.value, str) and place.key != "id" and (name := self.known_at(place).get(place.value)):
            return name
        if place.owner.key in TICKS and place.kind == "cell":
            return render(self.options(place).get(place.value, place.value or ""), self.language)
        if place.kind == "row" and (self.known_at(place.entry) or place.key in TICKS):
            return render(list(map(self.text, place.children)), self.language)
        text = "" if _repeated_power(place) else super().text(place)
        return id_shown(text, self.language) if is_word(place) and text == place.value else text

    def default(self, place: Place) -> str:
        if power := _repeated_power(place):
            return str(power)
        if place.key == "actions" and self.schema == UNIT:
            return str(
                (self.top.value.get("actions") if place.parent != self.top else None) or standard_data()["actions"]
            )
        if place.key in ("seat", "side") and place.parent and place.parent.model == "Entrant":
            return side_of(place.parent.value | {"side": "", place.key: ""})
        if place.key == "name" and place.parent and "id" in place.parent.keys:
            return self._common_name(place.parent.child("id").value)
        return super().default(place)

    def label(self, place: Place) -> str:
        if not place.parent or place.parent.kind != "keyed":
            return super().label(place)
        name = self.known_at(place.parent).get(str(place.key)) or self._common_name(place.key)
        return name or self.text(replace(place.parent.heading, value=place.key))

    def _common_name(self, word: object) -> str:
        """A scenario's ids are its master's own."""
        return "" if self.schema == SCENARIO else render(bundled("words").get(str(word), ""), self.language)

    def options(self, place: Place) -> Mapping[Any, Message | Name]:
        ticks = TICKS.get(str(place.owner.key)) if self.schema == SCENARIO and place.kind == "cell" else None
        return ticks or options_for(place) or super().options(place)

    def suggestions(self, place: Place) -> str | None:
        return (name := list_for(place)) and f"known-{name}"

    def is_narrow(self, place: Place) -> bool:
        return place.is_number or is_hex(place)

    def is_wide(self, place: Place) -> bool:
        return place.key in ("about", "note", "asteroids", "hexes", *TICKS)

    def row_widget(self, row: Place) -> str:
        is_ticked = row.key in ("traits", *TICKS) or (is_an_addition(row) and self.options(row.entry))
        return "ticks" if is_ticked else "text" if is_hex(row.entry) else "fields"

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
