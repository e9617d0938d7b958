"""Writing a character back in the form of the template (dream-17)."""

from collections.abc import Iterator

from tachiai.games.dream.content.characters import FACTIONS, Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.lines import LABELS, Field
from tachiai.games.dream.content.sheets.skill_lines import skill_text
from tachiai.games.dream.content.skills import MELEE
from tachiai.text import Language, render

COLON: dict[Language, str] = {"ja": "：", "en": ": "}
POINTS: dict[Language, str] = {"ja": "{}{}点", "en": "{} {}"}
ART: dict[Language, str] = {"ja": "奥義「{}」{}", "en": "Secret art 「{}」{}"}


def write_sheet(sheet: Sheet, library: Library, options: RoomOptions, language: Language = "ja") -> str:
    """A sheet as text that reads back the same, but for a picture, a palette and effects given as data."""
    return "\n\n".join(line.rstrip() for line in _lines(sheet, library, options, language) if line) + "\n"


def _lines(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> Iterator[str]:
    def line(field: Field, value: object) -> str:
        return LABELS[field][language] + COLON[language] + render(value, language)

    yield sheet.heading
    yield line("name", sheet.name)
    yield line("faction", FACTIONS[sheet.faction]) if sheet.faction else ""
    yield POINTS[language].format(LABELS["hp"][language], hp_of(sheet, library, options))
    yield POINTS[language].format(LABELS["speed"][language], speed_of(sheet, library, options))
    if sheet.art is not None:
        art = library.skill(sheet.art)
        yield ART[language].format(render(art.name, language), skill_text(art, language))
    skills = [library.skill(entry) for entry in sheet.skills]
    for skill in skills if any(each.id == MELEE.id for each in skills) else (MELEE, *skills):
        yield f"【{render(skill.name, language)}】{skill_text(skill, language)}"
    yield line("persona", sheet.persona)
    yield line("dream_form", sheet.dream_form)
    yield line("bonds", [library.bond_text(bond) for bond in sheet.bonds])
    yield line("boost", sheet.boost)
    yield line("clovers", sheet.clovers) if sheet.clovers else ""
    yield sheet.notes
