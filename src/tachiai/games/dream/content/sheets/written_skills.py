"""A sheet's skills as text that another room reads back the same, with a line of data only where one is needed."""

from msgspec import Struct

from tachiai.core.errors import ContentError
from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.sheets.lines import is_slot
from tachiai.games.dream.content.sheets.reader import Reader
from tachiai.games.dream.content.sheets.skill_data import data_line, plays_alike
from tachiai.games.dream.content.sheets.skill_lines import GAP, skill_text
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.games.dream.content.starter import starter
from tachiai.text import Language, render

ART: dict[Language, str] = {"ja": "奥義「{}」{}", "en": "Secret art 「{}」{}"}
# Brackets in a name would end it early.
IN_A_SKILLS_NAME = str.maketrans("【】", "〔〕")
IN_AN_ARTS_NAME = str.maketrans('「｢『【《“」｣』】》”"＂', "〔〔〔〔〔〔〕〕〕〕〕〕''")
ABOVE_THE_SKILLS = "人物名：?\nHP16点\n速度点3点\n"


class WrittenSkill(Struct, frozen=True):
    line: str
    data: str = ""


def written_skills(sheet: Sheet, library: Library, language: Language) -> list[WrittenSkill]:
    """The secret art, the melee attack and then the skills."""
    skills = [library.skill(entry) for entry in sheet.skills]
    held = [(library.skill(sheet.art), True)] if sheet.art is not None else []
    held += [(skill, False) for skill in (skills if any(each.id == MELEE.id for each in skills) else (MELEE, *skills))]
    written: list[WrittenSkill] = []
    for skill, is_an_art in held:
        has_a_namesake = any(other != skill and spellings(other.name) & spellings(skill.name) for other, _ in held)
        each = _written(skill, is_an_art, has_a_namesake, language)
        # Copies share one line of data. Namesakes take theirs in order.
        written.append(WrittenSkill(each.line) if each in written and not has_a_namesake else each)
    return written


def data_lines(skills: list[WrittenSkill]) -> str:
    return "\n".join(each.data for each in skills if each.data)


def _written(skill: Skill, is_an_art: bool, has_a_namesake: bool, language: Language) -> WrittenSkill:
    title = " ".join(render(skill.name, language).splitlines()).strip()
    title = title.translate(IN_AN_ARTS_NAME if is_an_art else IN_A_SKILLS_NAME)
    title = f"〔{title}〕" if is_slot(title) else title
    form = ART[language] if is_an_art else "【{}】{}"
    text = skill_text(skill, language)
    if not has_a_namesake:
        if skill is MELEE or starter().listed.get(skill.id) == skill:
            return WrittenSkill(form.format(title, text))
        for line in (form.format(title, each) for each in (text, skill_text(skill, language, as_a_block=True))):
            if (read := _read_alone(line)) and plays_alike(read, skill):
                return WrittenSkill(line)
    # A line of its text might be taken for another part of the sheet.
    if not _stays_whole(form.format(title, text), text):
        text = GAP[language].join(text.splitlines())
    return WrittenSkill(form.format(title, text), data_line(skill, title, text, language))


def _read_alone(line: str) -> Skill | None:
    """The skill that a room with only the bundled content would read."""
    try:
        sheet = Reader(ABOVE_THE_SKILLS + line, starter().listed).read().sheet
    except ContentError:
        return None
    entries = list(sheet.entries().values())
    return starter().skill(entries[0]) if len(entries) == 1 and not sheet.notes else None


def _stays_whole(line: str, text: str) -> bool:
    try:
        sections = Reader(ABOVE_THE_SKILLS + line, starter().listed).sections
    except ContentError:
        return False
    return plain(sections.found[-1].text) == plain(text)
