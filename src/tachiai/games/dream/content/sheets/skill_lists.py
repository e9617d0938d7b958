"""A pasted list of skills, as the game's own pages write them, read as a skills file (dream-22)."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.history import as_data
from tachiai.core.names import plain, spellings
from tachiai.files import Document, decode_text, read_document
from tachiai.files.encoding import with_plain_line_endings
from tachiai.files.limits import MAX_TEXT
from tachiai.files.parser import Node
from tachiai.games.dream.content.loader import FORMAT
from tachiai.games.dream.content.sheets.block_names import block_name
from tachiai.games.dream.content.sheets.blocks import Block, Blocks
from tachiai.games.dream.content.sheets.header_words import MARKED_LABEL
from tachiai.games.dream.content.sheets.headers import header_of
from tachiai.games.dream.content.sheets.lines import labelled, loosely_labelled
from tachiai.games.dream.content.sheets.own_skills import own_skill
from tachiai.games.dream.content.sheets.quote_marks import END_OF_LINE, QUOTE
from tachiai.games.dream.content.sheets.sections import NUMBER
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.text import Message
from tachiai.text.direction import without_direction_marks
from tachiai.text.spelling import narrow

LONGEST_LIST = 200_000
MOST_LINES = 12_000
LINES_TO_TELL_BY = 300
TOML_OR_JSON = re.compile(r'\[\[?[a-z_.]+\]\]?\s*(?:#|\Z)|[a-z_.]+\s*=|\{\s*(?:"|\Z)|<[?a-z]+ ')
NAMES_A_SKILL_TOO = re.compile(r"\W*(?:名前|name)", re.IGNORECASE)


def looks_like_a_skill_list(text: str) -> bool:
    """Whether text has a skill with its numbers, and is neither a character's sheet nor TOML or JSON."""
    lines = _first_lines(text)
    return not _is_toml_or_json(lines) and any(map(_has_numbers, lines)) and not any(map(_is_a_characters, lines))


def read_skill_list(text: str) -> Document:
    """The list as a skills file. Its warnings are all that was guessed or not understood. Raises ContentError."""
    if len(text) > LONGEST_LIST or len(lines := _lines(text)) > MOST_LINES:
        message = Message(
            "This list is too long. Add it in parts of up to {characters} characters and {lines} lines.",
            characters=format(LONGEST_LIST, ","),
            lines=format(MOST_LINES, ","),
        )
        raise ContentError([Problem(message)])
    blocks = Blocks(lines)
    problems = blocks.problems
    skills = list(_skills(blocks.found, problems))
    if not skills:
        problems.append(Problem(Message("There is no skill to add in this text.")))
    root = Node((), 1, {"format": FORMAT, "skills": as_data([skill for _, skill in skills])})
    listed = root.children["skills"] = Node(("skills",), 1)
    listed.children = {str(index): Node(("skills", index), line) for index, (line, _) in enumerate(skills)}
    return Document(root, sorted(problems, key=lambda problem: problem.line or 0))


def read_content(content: bytes, filename: str) -> Document:
    """A skills file in any of its forms. Raises ContentError."""
    text = decode_text(content)
    return read_skill_list(text) if looks_like_a_skill_list(text) else read_document(content, filename)


def read_pasted(text: str) -> Document:
    """Pasted text is a list of skills unless it is TOML or JSON, so that its errors are in a list's words."""
    lines = _first_lines(text)
    if _is_toml_or_json(lines):
        return read_document(text.encode(errors="replace"), "pasted")
    if any(map(_is_a_characters, lines)):
        raise ContentError([Problem(Message("This is a character's sheet. Paste it where a character is made."))])
    return read_skill_list(text)


def _first_lines(text: str) -> list[str]:
    return [line for _, line in _lines(text[:MAX_TEXT]) if line][:LINES_TO_TELL_BY]


def _is_toml_or_json(lines: list[str]) -> bool:
    return any(TOML_OR_JSON.match(narrow(line)) for line in lines)


def _skills(blocks: list[Block], problems: list[Problem]) -> Iterator[tuple[int, Skill]]:
    """Each skill with its line."""
    seen: dict[str, tuple[int, Skill]] = {}
    for block in blocks:
        heading, name = block.heading, block.name
        read = own_skill(name, "\n".join(block.lines).strip(), art=heading.art)
        skill = replace(read.skill, faction=None if heading.is_anyones else heading.faction, npc=heading.npc)
        first, earlier = seen.setdefault(plain(name), (block.line, skill))
        doubts = list(read.doubts)
        if plain(name) in spellings(MELEE.name):
            doubts = [Message("Everyone has {skill} already, so it is left out.", skill=name)]
        elif earlier != skill:
            message = Message("Line {first} has another skill called {skill}. Rename one.", first=first, skill=name)
            problems.append(Problem(message, line=block.line))
        elif earlier is not skill:
            doubts = [Message("{skill} is on line {first} already, so it is left out.", skill=name, first=first)]
        else:
            if not block.topics:
                doubts.append(Message("{skill} has no numbers, so all of it is left to the GM.", skill=name))
            yield block.line, skill
        problems += [Problem(message, line=block.line, severity="warning") for message in doubts]


def _lines(text: str) -> list[tuple[int, str]]:
    """Each line with its number, and without what a forum or a chat puts around it."""
    lines = without_direction_marks(with_plain_line_endings(text)).lstrip("\ufeff").split("\n")
    bare = (line[quote.end() :] if (quote := QUOTE.match(line)) else line for line in lines)
    return [(number, END_OF_LINE.sub("", line.strip()).strip("\u200b").strip()) for number, line in enumerate(bare, 1)]


def _has_numbers(line: str) -> bool:
    if MARKED_LABEL.search(narrow(line)):
        return True
    named = block_name(line)
    header = header_of(named.rest if named else line)
    return len(header.keys) > 1 or header.is_a_block or bool(header.keys and named and named.bracket)


def _is_a_characters(line: str) -> bool:
    found = labelled(line) or loosely_labelled(line)
    if found and found.field == "name":
        return not NAMES_A_SKILL_TOO.match(line)
    return bool(found and found.field in ("hp", "speed") and NUMBER.fullmatch(narrow(found.value)))
