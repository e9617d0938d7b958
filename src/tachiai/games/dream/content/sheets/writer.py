"""Writing a character back in the form of the template (dream-17)."""

from collections.abc import Iterator

from tachiai.games.dream.content.characters import FACTIONS, Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.belongings import COLON, belongings_texts
from tachiai.games.dream.content.sheets.lines import LABELS, Field
from tachiai.games.dream.content.sheets.written_skills import WrittenSkill, data_lines, written_skills
from tachiai.text import Language, render

POINTS: dict[Language, str] = {"ja": "{}{}点", "en": "{} {}"}


def write_sheet(
    sheet: Sheet, library: Library, options: RoomOptions, language: Language = "ja", with_data: bool = True
) -> str:
    """A sheet as text that reads back the same, but for pictures and a palette. Skills' data comes last."""
    skills = written_skills(sheet, library, language)
    parts = [*_lines(sheet, skills, library, options, language), data_lines(skills) if with_data else ""]
    return "\n\n".join(part.rstrip() for part in parts if part) + "\n"


def _lines(
    sheet: Sheet, skills: list[WrittenSkill], library: Library, options: RoomOptions, language: Language
) -> Iterator[str]:
    def line(field: Field, value: object) -> str:
        return LABELS[field][language] + COLON[language] + render(value, language)

    yield sheet.heading
    yield line("name", sheet.name)
    yield line("faction", FACTIONS[sheet.faction]) if sheet.faction else ""
    yield POINTS[language].format(LABELS["hp"][language], hp_of(sheet, library, options))
    yield POINTS[language].format(LABELS["speed"][language], speed_of(sheet, library, options))
    yield from (each.line for each in skills)
    yield from (line("counters", text) for text in belongings_texts(sheet.counters, language))
    yield "\n".join(line("items", text) for text in belongings_texts(sheet.items, language))
    yield line("persona", sheet.persona)
    yield line("dream_form", sheet.dream_form)
    yield line("bonds", [library.bond_text(bond) for bond in sheet.bonds])
    yield line("boost", sheet.boost)
    yield line("clovers", sheet.clovers) if sheet.clovers else ""
    yield sheet.notes
