"""What is offered in a field that names something else: a spot, a part, an arc, a side."""

from collections.abc import Iterable

from tachiai.editor.edits import ids_in
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.id_changes import field_of
from tachiai.games.mecha.cards.map_tools import side_of
from tachiai.games.mecha.cards.schema import SCENARIO, UNIT, is_spot_key, is_word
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


def list_for(place: Place) -> str | None:
    """Which of the `word_lists` a field offers."""
    if place.kind == "keyed":
        return "parts" if place.key == "hands" else None
    if place.schema == SCENARIO:
        return {"side": "sides", "machines": "machines"}.get(str(place.owner.key))
    if is_spot_key(place):
        return "spots"
    return LIST_FOR.get(field_of(place)) if is_word(place) else None


def word_lists(top: Place, language: Language) -> dict[str, list[str]]:
    if top.schema == SCENARIO:
        machines = top.child("machines")
        return {"sides": list(dict.fromkeys(map(side_of, machines.value or ()))), "machines": ids_in(machines)}
    tables = standard_tables()
    lists: dict[str, Iterable[str]] = {
        "arcs": tables.arcs,
        "reaches": tables.melee.reaches,
        "effects": [*tables.effects, *JOINTS],
    }
    words = lists | (_words_of_a_unit(top) if top.schema == UNIT else {})
    return {name: [id_shown(word, language) for word in dict.fromkeys(each)] for name, each in words.items()}


def _words_of_a_unit(unit: Place) -> dict[str, Iterable[str]]:
    forms = [unit, unit.child("ma"), unit.child("docked")]
    parts = [part for form in forms for part in form.child("parts").children if part.value.get("id")]
    return {
        "words": bundled("words"),
        "parts": [part.value["id"] for part in parts],
        "spots": [f"{part.value['id']}.{spot}" for part in parts for spot in ids_in(part.child("spots"))],
        "fittings": [each for form in forms for key in ("weapons", "melee") for each in ids_in(form.child(key))],
    }


def options_for(place: Place) -> dict[str, Name] | None:
    """For a machine's unit or pilot, all that there are."""
    if place.key not in ("unit", "pilot") or place.schema != SCENARIO:
        return None
    shipped = bundled("pilots") if place.key == "pilot" else {name: bundled(f"units/{name}") for name in UNITS}
    known = shipped | (place.top.child(f"{place.key}s").value or {})
    return {key: each.get("name", key) if isinstance(each, dict) else key for key, each in known.items()}
