"""The fields that name something else, such as a spot, a part or a side, and the names that they offer and take."""

from collections import Counter
from collections.abc import Iterable

from tachiai.core.events import Data
from tachiai.editor.normal_form import tidied
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.id_changes import field_of
from tachiai.games.mecha.cards.map_tools import side_of
from tachiai.games.mecha.cards.pasted_rolls import USUAL_DICE
from tachiai.games.mecha.cards.schema import RULES, SCENARIO, UNIT, is_an_addition, is_spot_key, is_word
from tachiai.games.mecha.cards.vocabulary import id_meant, id_shown, name_shown
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.content.loader import bundled_unit, standard_tables
from tachiai.games.mecha.content.synonyms import spelling_of
from tachiai.games.mecha.content.unit_checks import JOINTS
from tachiai.text import LANGUAGES, Language, Name, render

Names = dict[str, str]
"""By id, what the screen calls each thing."""

LIST_FOR = {
    **dict.fromkeys(("hit_table", "limbs"), "parts"),
    **dict.fromkeys(("hands", "mode_of", "uses"), "fittings"),
    **dict.fromkeys(("arc", "dazzle_arc"), "arcs"),
    "without": "things",
    "reach": "reaches",
    "effect": "effects",
    "id": "words",
}
OFFERED = ("weapon", "unit", "pilot", "ability", "dice")
"""Of what a modifier or a table may be given, these only suggest: an owner's cards have other names."""
LIST_IN_A_SCENARIO = {"side": "sides", "machines": "machines", "home": "machines"}


def list_for(place: Place) -> str | None:
    """Which of the `word_lists` a field offers."""
    if place.kind == "keyed":
        return "parts" if place.key == "hands" else None
    if place.schema == SCENARIO:
        field = place.owner
        if field.key == "without" and field.parent:
            return f"weapons-of-{field.parent.child('unit').value}"
        return LIST_IN_A_SCENARIO.get(str(field.key)) if place.kind == "cell" else None
    if is_an_addition(place):
        return f"offered-{place.owner.key}" if place.owner.key in OFFERED else None
    if is_spot_key(place):
        return "spots"
    return LIST_FOR.get(field_of(place)) if is_word(place) else None


def id_named(place: Place, typed: str) -> str | None:
    """The id of what the screen calls so, in either language."""
    if (offered := list_for(place)) in (None, "words", "sides") or is_an_addition(place) or not typed.strip():
        return None
    lists = [word_lists(place.top, language).get(str(offered), {}) for language in LANGUAGES]
    found = {key for names in lists for key, name in names.items() if spelling_of(name) == spelling_of(typed)}
    return found.pop() if len(found) == 1 and typed not in lists[0] else None


def word_lists(top: Place, language: Language) -> dict[str, Names]:
    if top.schema == SCENARIO:
        return _words_of_a_scenario(top, language)
    tables = standard_tables()
    lists: dict[str, Iterable[str]] = {
        "arcs": tables.arcs,
        "reaches": tables.melee.reaches,
        "effects": [*tables.effects, *JOINTS],
    }
    words = {name: _shown(each, language) for name, each in lists.items()}
    if top.schema == RULES:
        return words | _offered_to_modifiers(top, language)
    return words | (_words_of_a_unit(top, language) if top.schema == UNIT else {})


def _offered_to_modifiers(tables: Place, language: Language) -> dict[str, Names]:
    units = [bundled_unit(name) for name in UNITS]
    parties = [each.get(key, {}) for each in _entries([tables], "modifiers") for key in ("own", "other")]
    names: dict[str, Iterable[Name]] = {
        "weapon": (each.name for unit in units for kind in (unit.weapons, unit.melee) for each in kind),
        "unit": (unit.name for unit in units),
        "pilot": (each["name"] for each in bundled("pilots").values()),
        "ability": (each["ability"] for each in parties if each.get("ability")),
        "dice": USUAL_DICE,
    }
    shown = {key: [render(name, language) for name in each] for key, each in names.items()}
    return {f"offered-{key}": {name: name for name in each} for key, each in shown.items()}


def _shown(words: Iterable[str], language: Language) -> Names:
    return {word: id_shown(word, language) for word in words}


def _names(things: Iterable[Data], language: Language, are_words: bool = True) -> Names:
    """A name that could be taken for another thing's gives way to the id."""
    given = {str(each["id"]): render(each.get("name", ""), language) for each in things if each.get("id")}
    usual = {key: name_shown(key, language) if are_words else key for key in given}
    counts = Counter(spelling_of(given[key] or usual[key]) for key in given)
    return {
        key: name if counts[spelling_of(name)] == 1 and id_meant(name) not in given.keys() - {key} else usual[key]
        for key, name in ((key, name or usual[key]) for key, name in given.items())
    }


def _entries(forms: Iterable[Place], *keys: str) -> list[Data]:
    return [each for form in forms for key in keys for each in form.child(key).value or ()]


def _words_of_a_unit(unit: Place, language: Language) -> dict[str, Names]:
    forms = [unit, unit.child("ma"), unit.child("docked")]
    parts = _names(_entries(forms, "parts"), language)
    spots = {
        f"{part['id']}.{key}": f"{parts[str(part['id'])]}.{name}"
        for part in _entries(forms, "parts")
        if part.get("id")
        for key, name in _names(part.get("spots", ()), language).items()
    }
    things = _names(_entries([unit], "thrusters", "weapons", "melee", "parts"), language)
    return {
        "words": _shown(bundled("words"), language),
        "parts": parts,
        "spots": spots,
        "fittings": _names(_entries(forms, "weapons", "melee"), language),
        "things": things | {key: render(unit.child(key).label, language) for key in ("shield", "barrier")},
    }


def _words_of_a_scenario(battle: Place, language: Language) -> dict[str, Names]:
    machines = _entries([battle], "machines")
    words = {
        "sides": {side: side for side in map(side_of, machines)},
        "machines": _names(machines, language, are_words=False),
    }
    own = battle.child("units").value or {}
    for name in dict.fromkeys(str(each.get("unit")) for each in machines):
        data = own.get(name) or (bundled(f"units/{name}") if name in UNITS else {})
        card = {key: data.get(key) for key in ("weapons", "melee")} if isinstance(data, dict) else {}
        words[f"weapons-of-{name}"] = _names(_entries([UNIT.top(tidied(UNIT, card)[0])], "weapons", "melee"), language)
    return words


def options_for(place: Place) -> dict[str, Name] | None:
    """For a machine's unit or pilot, or for the table that a modifier is rolled on, all that there are."""
    if place.key == "roll" and is_an_addition(place):
        tables = [each for each in _entries([place.top], "roll_tables") if each.get("id")]
        return {"": "", **{each["id"]: each.get("name") or _in_each_language(each["id"]) for each in tables}}
    if place.key not in ("unit", "pilot") or place.schema != SCENARIO:
        return None
    shipped = bundled("pilots") if place.key == "pilot" else {name: bundled(f"units/{name}") for name in UNITS}
    known = shipped | (place.top.child(f"{place.key}s").value or {})
    return {key: each.get("name", key) if isinstance(each, dict) else key for key, each in known.items()}


def _in_each_language(word: str) -> Name:
    return {language: name_shown(word, language) for language in LANGUAGES}
