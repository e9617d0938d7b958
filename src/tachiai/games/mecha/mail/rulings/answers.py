"""Reading the master's answer to a sheet. Every line is read, refused, or listed as not read."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from tachiai.core.errors import FaultyOrderError, Problem
from tachiai.core.events import Data
from tachiai.files.limits import add_problem
from tachiai.games.mecha.mail.lines import PostLine, lines_of
from tachiai.games.mecha.mail.prose import ENVELOPE, is_greeting
from tachiai.games.mecha.mail.rulings.entries import entry_in, is_finished
from tachiai.games.mecha.mail.rulings.places import Places
from tachiai.games.mecha.mail.rulings.vocabulary import ACCEPT, REWORK, SHEET, telltale_words
from tachiai.games.mecha.mail.scanner import MisreadError, WordScanner
from tachiai.games.mecha.mail.statements import own_label
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.by_hand.sheet import SheetView
from tachiai.text import Message

MOST_LINES = 50_000
"""A sheet that is sent back whole has about ten lines for each row."""
ROW_NUMBER = re.compile(r"(?:row|no\.?|[#行第(\[【])? ?(\d{1,9})(?:行目|番目?|行)?(?:[.)\]】:、,は]|(?!\d))")
DATE = re.compile(r"\d{4}[年/.-] ?\d{1,2}[月/.-]")
SHEET_ID = re.compile(r"[0-9a-z]+")
OUTDATED = Message("This answers an earlier sheet, whose rows may have had other numbers. Look at the present one.")


@dataclass
class SheetAnswer:
    sheet: SheetView
    names: Names
    rulings: dict[str, Data] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    """The line of each row's ruling, by the row's key."""
    names_its_sheet: bool = False
    accepts: bool = False
    reworks: bool = False
    problems: list[Problem] = field(default_factory=list)
    unread: list[PostLine] = field(default_factory=list)

    @property
    def order(self) -> Data:
        return {"rulings": self.rulings, "rework": self.reworks, "sheet": self.sheet.id}

    @cached_property
    def _places(self) -> dict[tuple[str, tuple[str, ...]], Places]:
        offered = {(row.machine, row.places) for row in self.sheet.rows}
        return {(machine, ids): Places(self.names, machine, ids) for machine, ids in offered}

    def read(self, line: PostLine, number: int | None, said: str) -> None:
        try:
            if number is not None:
                self._read_row(number, said, line)
            else:
                self._read_other(line)
        except MisreadError as error:
            add_problem(self.problems, Problem(error.message, line=line.number))

    def _read_row(self, number: int, said: str, line: PostLine) -> None:
        rows = self.sheet.rows
        if not 1 <= number <= len(rows):
            raise MisreadError(
                Message("There is no row {row}. Rows on this sheet: {count}", row=number, count=len(rows))
            )
        row = rows[number - 1]
        entry = entry_in(said, row, self._places[row.machine, row.places])
        if self.rulings.setdefault(row.key, entry) != entry:
            message = Message(
                "Row {row} is already answered on line {line}. Give it one line.", row=number, line=self.lines[row.key]
            )
            raise MisreadError(message)
        self.lines.setdefault(row.key, line.number)

    def _read_other(self, line: PostLine) -> None:
        scanner = WordScanner(line.text)
        if scanner.skip(ACCEPT) and is_finished(scanner):
            self.accepts = True
        elif (scanner := WordScanner(line.text)).skip(REWORK) and is_finished(scanner):
            self.reworks = True
        elif self._seems_a_ruling(line.text):
            raise MisreadError(
                Message(
                    "This seems to be a ruling, but does not start with its row's number. "
                    "Write it as in “3 target 7”, or start it with // if it is only a remark."
                )
            )
        else:
            self.unread.append(line)

    def _seems_a_ruling(self, text: str) -> bool:
        if own_label(text) in ENVELOPE or DATE.search(text):
            return False
        words, scanner = telltale_words(), WordScanner(text)
        if text.isdecimal():
            return True
        if any(char.isdigit() for char in text):
            starts = (found.start() for found in re.finditer(r"(?<![a-z])\w", text))
            return any(WordScanner(text[start:]).take(words) for start in starts)
        names_a_place = any(places.meant(text) for places in self._places.values())
        return names_a_place or bool(scanner.take(words))


def read_answer(text: str, sheet: SheetView, names: Names) -> SheetAnswer:
    """Raises FaultyOrderError if it answers another sheet, and ContentError if it is too long."""
    typed = [line for line in lines_of(text, keeps_numbers=True, most_lines=MOST_LINES) if line.text]
    lines = _without_earlier_sheets(typed, sheet)
    current = [line for line in lines if _sheet_named(line) is None]
    answer = SheetAnswer(sheet, names, names_its_sheet=len(current) < len(lines))
    beneath = None
    for line, below in zip_longest(current, current[1:]):
        number, said = _row_of(line)
        if line is beneath:
            continue
        if number is None or said:
            answer.read(line, number, said)
        elif below and _stands_under(line, below):
            answer.read(beneath := below, number, below.text)
    return answer


def _without_earlier_sheets(lines: list[PostLine], sheet: SheetView) -> list[PostLine]:
    """A thread of replies quotes the earlier sheets and their answers, more deeply than the present one."""
    present = [line for line in lines if _sheet_named(line) == sheet.id]
    earlier = [line for line in lines if _sheet_named(line) not in (None, sheet.id)]
    if not earlier:
        return lines
    depth = max((line.depth for line in present), default=None)
    if depth is None or any(line.depth <= depth for line in earlier):
        raise FaultyOrderError([Problem(OUTDATED, line=earlier[0].number)])
    return [line for line in lines if line.depth <= depth]


def _sheet_named(line: PostLine) -> str | None:
    scanner = WordScanner(line.text)
    found = scanner.match(SHEET_ID) if scanner.skip(SHEET.word) else None
    return found[0] if found and not scanner.rest else None


def _row_of(line: PostLine) -> tuple[int | None, str]:
    """The row that a line starts with, and what it says of it."""
    found = None if DATE.match(line.text) or line.text.isdecimal() else ROW_NUMBER.match(line.text)
    return (int(found[1]), WordScanner(line.text[found.end() :]).rest) if found else (None, "")


def _stands_under(blank: PostLine, below: PostLine) -> bool:
    """Whether a line answers the blank row just above it. "Accept" there is about the whole sheet."""
    is_about_the_sheet = any(WordScanner(below.text).skip(word) for word in (ACCEPT, REWORK))
    is_next = below.number == blank.number + 1 and _row_of(below)[0] is None
    return is_next and not is_about_the_sheet and not is_greeting(below.text)
