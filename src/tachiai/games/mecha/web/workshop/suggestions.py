"""What is offered in a field that names something else: a spot, a part, an arc, a side."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from tachiai.editor.cell_text import is_spot_key, is_word
from tachiai.editor.edits import ids_in
from tachiai.editor.outline import Place
from tachiai.games.mecha.cards.id_changes import field_of
from tachiai.games.mecha.cards.map_tools import side_of
from tachiai.games.mecha.cards.vocabulary import id_shown
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.content.loader import standard_tables
from tachiai.games.mecha.content.unit_checks import JOINTS
from tachiai.text import Language, Name

LIST_FOR = {
    **dict.fromkeys(("hit_table", "limbs"), "parts"),
    **dict.fromkeys(("hands", "mode_of", "uses", "without"), "fittings"),
    **dict.fromkeys(("arc", "dazzle_arc"), "arcs"),
    "reach": "reaches",
    "effect": "effects",
    "id": "words",
}


@dataclass
class Suggestions:
    top: Place
    language: Language

    def list_for(self, place: Place) -> str | None:
        if place.kind == "keyed":
            return "parts" if place.key == "hands" else None
        if self.top.model == "Battle":
            return {"side": "sides", "machines": "machines"}.get(str(place.owner.key))
        if is_spot_key(place):
            return "spots"
        return LIST_FOR.get(field_of(place)) if is_word(place) else None

    @cached_property
    def lists(self) -> dict[str, list[str]]:
        if self.top.model == "Battle":
            machines = self.top.child("machines")
            return {"sides": list(dict.fromkeys(map(side_of, machines.value or ()))), "machines": ids_in(machines)}
        tables = standard_tables()
        lists: dict[str, Iterable[str]] = {
            "arcs": tables.arcs,
            "reaches": tables.melee.reaches,
            "effects": [*tables.effects, *JOINTS],
        }
        words = lists | (self._of_the_unit() if self.top.model == "Unit" else {})
        return {name: [id_shown(word, self.language) for word in dict.fromkeys(each)] for name, each in words.items()}

    def _of_the_unit(self) -> dict[str, Iterable[str]]:
        forms = [self.top, self.top.child("ma"), self.top.child("docked")]
        parts = [part for form in forms for part in form.child("parts").children if part.value.get("id")]
        return {
            "words": bundled("words"),
            "parts": [part.value["id"] for part in parts],
            "spots": [f"{part.value['id']}.{spot}" for part in parts for spot in ids_in(part.child("spots"))],
            "fittings": [each for form in forms for key in ("weapons", "melee") for each in ids_in(form.child(key))],
        }

    def options(self, place: Place) -> dict[str, Name] | None:
        """For a machine's unit or pilot, all that there are."""
        if place.key not in ("unit", "pilot") or self.top.model != "Battle":
            return None
        shipped = bundled("pilots") if place.key == "pilot" else {name: bundled(f"units/{name}") for name in UNITS}
        known = shipped | (self.top.child(f"{place.key}s").value or {})
        return {key: each.get("name", key) if isinstance(each, dict) else key for key, each in known.items()}
