"""The files that users write for this game: text sheets, and skills or scenarios."""

from msgspec.structs import replace

from tachiai.core.history import as_data
from tachiai.dice.table_text import looks_like_tables
from tachiai.files import Document, conform
from tachiai.files.kinds import DocumentKind, Notation, TextKind, Understood
from tachiai.games.dream.content.creation import creation_problems, hp_of, speed_of
from tachiai.games.dream.content.import_export.characters import is_from_a_tabletop, read_character
from tachiai.games.dream.content.import_export.udonarium import xml_in
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.loader import FORMAT, loaded_shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.random_tables import tables_in
from tachiai.games.dream.content.sheets.reader import looks_like_a_sheet
from tachiai.games.dream.content.sheets.skill_lists import looks_like_a_skill_list, read_skill_list
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.narration.skill_sentences import sentences_in
from tachiai.games.dream.rules.setup import WrittenSetup, checked_setup
from tachiai.text import Message


def is_a_character(text: str) -> bool:
    return is_from_a_tabletop(text) or (looks_like_a_sheet(text) and not looks_like_a_skill_list(text))


def understand_sheet(text: str) -> Understood:
    """A sheet may be an NPC's, or have a GM's waiver, so breaking the creation rules is only a warning here."""
    library, options = starter(), RoomOptions()
    read = read_character(text, library)
    breaches = [replace(each, severity="warning") for each in creation_problems(read.sheet, library, options)]
    hp, speed = hp_of(read.sheet, library, options), speed_of(read.sheet, library, options)
    sheet = replace(read.sheet, hp=hp, speed=speed, heading="")
    summary = Message(
        "The sheet of {name} can be played. HP: {hp}, speed: {speed}.", name=sheet.name, hp=hp, speed=speed
    )
    return Understood(summary, as_data(sheet), [*read.warnings, *breaches], sheet.name)


def understand_content(document: Document) -> Understood:
    document.loaded(lambda data: checked_setup(data, None, ()))
    written = conform(document.data, WrittenSetup)
    summary = Message(
        "The file can be played. Skills: {skills}, characters: {characters}, NPCs: {npcs}, scenes: {scenes}.",
        skills=len(written.skills),
        characters=len(written.characters),
        npcs=len(written.npcs),
        scenes=len(written.scenes),
    )
    return Understood(
        summary, {"format": FORMAT} | as_data(written), document.warnings, written.title or "", sentences_in(written)
    )


def understand_tables(text: str) -> Understood:
    tables = loaded_shelf(Shelf(tables=tables_in(text)), starter(), ()).tables
    summary = Message("The tables can be rolled: {names}.", names=[table.name for table in tables])
    return Understood(summary, as_data({"format": FORMAT, "tables": tables}), (), tables[0].name)


SKILL_LISTS = Notation(looks_like_a_skill_list, read_skill_list)
KINDS = (
    DocumentKind(FORMAT, Message("Dream RPG skills or scenario"), understand_content, notation=SKILL_LISTS),
    TextKind("dream-tables/1", Message("Dream RPG random tables"), understand_tables, looks_like_tables),
    TextKind("dream-sheet/1", Message("Dream RPG character sheet"), understand_sheet, is_a_character, xml_in),
)
