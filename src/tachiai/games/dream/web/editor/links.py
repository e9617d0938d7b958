"""The fields of a draft that name other content, and the entries that they name."""

from typing import Any

from tachiai.core.names import plain, spellings
from tachiai.editor.place import Place
from tachiai.games.dream.content.library import EMPTY, SECTIONS, Library, Section
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.content.values import key_of


def section_named_at(place: Place) -> Section | None:
    """The list that a field chooses from."""
    field = place.owner
    if place.kind != "cell" or field.parent is None:
        return None
    match field.parent.model, field.key:
        case "Sheet", "art" | "skills":
            return "skills"
        case "Entrance", "npc":
            return "npcs"
        case "Effect", "name" if (field.parent.value or {}).get("do") == "summon":
            return "npcs"
        case "EditedFile", "players" if place is not field and "\n" not in (place.value or ""):
            return "characters"
    return None


def id_of(entry: dict[str, Any]) -> str:
    return str(entry.get("id") or key_of(entry.get("name", "")))


def bundled_with(file: dict[str, Any]) -> Library:
    return Library(EMPTY) if file.get("starter") is False else starter()


def links_to(entry: Place) -> list[Place]:
    """The fields that name a list's entry, by its ID or by its name, and could mean nothing else."""
    assert entry.parent
    written = entry.value or {}
    names = {plain(id_of(written)), *spellings(written.get("name", ""))} - {""}
    section = next(each for each in SECTIONS if each == entry.path[0])
    other_ids = {id_of(each.value) for each in entry.parent.children if each.key != entry.key}
    other_ids |= set(bundled_with(entry.top.value).section(section))
    fields = (each for each in entry.top.written() if each.value and section_named_at(each) == section)
    return [each for each in fields if plain(each.value) in names and each.value not in other_ids]
