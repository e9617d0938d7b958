"""Cutting a pasted list into its skills. A skill is known by its fields, and its name stands just above them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.files.limits import add_problem
from tachiai.games.dream.content.characters import FACTIONS
from tachiai.games.dream.content.sheets.block_names import (
    BlockName,
    block_name,
    is_another_field,
    starts_a_block,
    topics_of,
)
from tachiai.games.dream.content.sheets.header_words import MARKED_LABEL, Topic
from tachiai.games.dream.content.sheets.headers import header_of, with_values_beside
from tachiai.games.dream.content.sheets.lines import is_rule
from tachiai.games.dream.content.sheets.list_headings import Heading, heading_in, looks_like_a_heading
from tachiai.games.dream.content.sheets.rule_text import has_a_label
from tachiai.text import Message, render
from tachiai.text.spelling import quotable

MOST_FIELD_LINES = 12
# Copying from a page can lose the line breaks.
BEFORE_ANOTHER_SKILL = re.compile(rf"(?<=[^\W\d]|[。」])(?<!奥義)\s?(?=【[^】]{{1,40}}】\s?{MARKED_LABEL.pattern})")


class Line(Struct, frozen=True):
    number: int
    text: str
    topics: frozenset[Topic]
    """Those of the fields that it starts with."""

    @property
    def is_a_field(self) -> bool:
        return bool(self.topics) or is_another_field(self.text)


class Block(Struct):
    line: int
    name: str
    heading: Heading
    lines: list[str]
    topics: set[Topic]


class Blocks:
    def __init__(self, numbered: list[tuple[int, str]]) -> None:
        self.found: list[Block] = []
        self.problems: list[Problem] = []
        self._heading = Heading()
        self._open: Block | None = None
        self._was_stray = False
        self._lines = list(_lines(numbered))
        self._has_names_in_brackets = any(
            above.text.startswith("【") and under.topics for above, under in pairwise(self._lines)
        )
        for index in range(len(self._lines)):
            self._take(index)

    def _take(self, index: int) -> None:
        line, block, was_stray = self._lines[index], self._open, self._was_stray
        self._was_stray = False
        if is_rule(line.text):
            # Pages also draw a rule between a name and its fields.
            self._open = block if block and not block.topics else None
        elif named := self._name_at(index):
            self._start(line, named)
        elif heading := self._known_heading(index):
            self._take_heading(index, heading)
        elif self._is_an_unknown_heading(index):
            # It may only divide a list for NPCs, which must not become the players'.
            self._heading, self._open = Heading(npc=self._heading.npc), None
            message = Message("The heading {words} names no faction, so its skills are general.", words=line.text)
            self._warn(line, message)
        elif self._is_a_new_block(index):
            self._start_without_a_name(line)
        elif block:
            block.lines.append(line.text)
            block.topics |= line.topics
        else:
            self._was_stray = True
            if not was_stray:
                message = Message("This is no part of a skill, so it is left out: {words}", words=quotable(line.text))
                self._warn(line, message)

    def _warn(self, line: Line, message: Message) -> None:
        self.problems.append(Problem(message, line=line.number, severity="warning"))

    def _is_a_new_block(self, index: int) -> bool:
        line, block = self._lines[index], self._open
        is_new = block is None or bool(line.topics & block.topics)
        return is_new and starts_a_block(line.text) and len(line.topics | self._fields_under(index)) > 1

    def _start(self, line: Line, named: BlockName) -> None:
        heading = replace(self._heading, art=True) if named.is_an_art else self._heading
        self._open = Block(line.number, named.name, heading, [named.rest], header_of(named.rest).keys)
        self.found.append(self._open)

    def _start_without_a_name(self, line: Line) -> None:
        message = Message("A skill starts here with no name. Put its name on a line just above, in 【】.")
        add_problem(self.problems, Problem(message, line=line.number))
        self._open = Block(line.number, "", self._heading, [], set(line.topics))

    def _fields_under(self, index: int) -> set[Topic]:
        topics: set[Topic] = set()
        for line in self._lines[index + 1 : index + MOST_FIELD_LINES]:
            if not line.is_a_field or (line.topics and heading_in(line.text, self._heading)):
                break
            topics |= line.topics
        return topics

    def _name_at(self, index: int) -> BlockName | None:
        line, block = self._lines[index], self._open
        named = block_name(line.text)
        if named is None or has_a_label(line.text) or (line.is_a_field and not named.bracket):
            return None
        beside, under = header_of(named.rest).keys, self._fields_under(index)
        if len(beside) > 1 or (beside and named.bracket):
            return named
        # One line may stand between a name and its fields, such as its reading or its flavour.
        is_awaited = block and not block.topics and not any(block.lines)
        if under and named.bracket == "【":
            return named
        if len(under) > 1 and not is_awaited:
            return named
        is_free_text = named.bracket == "【" and not heading_in(line.text, self._heading)
        return named if is_free_text and (named.rest or self._has_prose_under(index)) else None

    def _has_prose_under(self, index: int) -> bool:
        """Whether what follows is anything but the next skill, which a heading would stand over."""
        following = [each for each in self._lines[index + 1 : index + 3] if not is_rule(each.text)][:1]
        named = block_name(following[0].text) if following else None
        may_be_bare = not self._has_names_in_brackets and len(self._fields_under(index + 1)) > 1
        is_next_skill = named and (named.bracket == "【" or header_of(named.rest).keys or may_be_bare)
        return bool(following) and not is_next_skill

    def _known_heading(self, index: int) -> Heading | None:
        line, block = self._lines[index], self._open
        is_a_timing = line.topics and block and "timing" not in block.topics
        return None if is_a_timing else heading_in(line.text, self._heading)

    def _take_heading(self, index: int, heading: Heading) -> None:
        line, block = self._lines[index], self._open
        if block and line.is_a_field and not line.topics and self._lines[index - 1].is_a_field:
            # Such as ■派閥：傭兵 among a block's fields.
            block.heading = replace(block.heading, faction=heading.faction, is_anyones=False)
            return
        if heading.art and heading.faction and heading_in(line.text, Heading()) != heading:
            message = Message(
                "These secret arts are taken to be anyone's. If they are only for {faction}, write {faction}の奥義.",
                faction=render(FACTIONS[heading.faction], "ja"),
            )
            self._warn(line, message)
            heading = replace(heading, is_anyones=True)
        self._heading, self._open = heading, None

    def _is_above_a_name(self, index: int) -> bool:
        return index + 1 < len(self._lines) and self._name_at(index + 1) is not None

    def _is_an_unknown_heading(self, index: int) -> bool:
        line = self._lines[index]
        if line.is_a_field or has_a_label(line.text) or not looks_like_a_heading(line.text):
            return False
        return self._is_above_a_name(index)


def _lines(numbered: list[tuple[int, str]]) -> Iterator[Line]:
    texts = with_values_beside([text for _, text in numbered])
    for (number, _), text in zip(numbered, texts, strict=True):
        for part in filter(None, map(str.strip, BEFORE_ANOTHER_SKILL.split(text))):
            yield Line(number, part, frozenset(topics_of(part)))
