"""The steps of entering a book, in order: its facts, each move, each row and each page."""

import re
from functools import cached_property
from typing import Literal, NamedTuple, cast

from tachiai.games.gamebook.content.books.model import range_of_move
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES, PAGE_TITLES
from tachiai.games.gamebook.entry.model import BookEntry
from tachiai.text import Message

Part = Literal["facts", "move", "row", "page", "end"]
STEP_NAME = re.compile(r"(facts|end)|(move|row|page)-([1-9][0-9]{0,2})")


class Step(NamedTuple):
    part: Part
    number: int = 0

    @property
    def name(self) -> str:
        """As an address has it."""
        return f"{self.part}-{self.number}" if self.number else self.part

    @property
    def title(self) -> Message:
        titles = {
            "facts": Message("The fighter"),
            "move": Message("Move {number}", number=self.number),
            "row": Message("The table on page {number}", number=self.number),
            "page": Message("Page {number}", number=self.number),
            "end": Message("The last check"),
        }
        return titles[self.part]


FACTS, END = Step("facts"), Step("end")


def step_named(name: str) -> Step | None:
    """Moves and rows are even, and pages odd."""
    if not (found := STEP_NAME.fullmatch(name)):
        return None
    step = Step(cast("Part", found[1] or found[2]), int(found[3] or 0))
    return step if step.number % 2 == (step.part == "page") else None


class Course:
    """An entry's steps. A move that is added brings its row, and a cell brings the page that it names."""

    def __init__(self, entry: BookEntry) -> None:
        self.entry = entry

    @cached_property
    def moves(self) -> list[int]:
        """In the order of the sheet that the owner started from. One that it lacks follows its usual neighbour."""
        order = list(dict.fromkeys(move.page for move in self.entry.start.moves))
        position = 0
        for number in MOVE_NAMES:
            if number not in order:
                order.insert(position, number)
            position = order.index(number) + 1
        return list(dict.fromkeys([*order, *self.entry.moves, *self.entry.absent_moves]))

    @cached_property
    def steps(self) -> list[Step]:
        entry = self.entry
        rows = {*MOVE_NAMES, *entry.moves, *entry.rows}
        named = {page for cells in entry.rows.values() for page in cells.values() if page}
        pages = {*PAGE_TITLES, *entry.start.pages, *entry.pages, *entry.absent_pages, *named}
        return [
            FACTS,
            *(Step("move", number) for number in self.moves),
            *(Step("row", number) for number in sorted(rows)),
            *(Step("page", number) for number in sorted(pages)),
        ]

    @cached_property
    def open_steps(self) -> list[Step]:
        return [step for step in self.steps if not self.is_confirmed(step)]

    @cached_property
    def own_moves(self) -> list[int]:
        """Those confirmed, and those of the start that are not confirmed to be absent."""
        guessed = {move.page for move in self.entry.start.moves}.difference(self.entry.absent_moves)
        return [number for number in self.moves if number in self.entry.moves or number in guessed]

    def columns(self, row: int) -> list[int]:
        return sorted(number for number in self.own_moves if range_of_move(number) == range_of_move(row))

    def confirmed(self, step: Step) -> object:
        """What the entry holds for the step: None if nothing, and False for a move or page that the book lacks."""
        entry, number = self.entry, step.number
        match step.part:
            case "move":
                return False if number in entry.absent_moves else entry.moves.get(number)
            case "page":
                return False if number in entry.absent_pages else entry.pages.get(number)
            case "row":
                return entry.rows.get(number)
        return entry.facts if step == FACTS else None

    def is_confirmed(self, step: Step) -> bool:
        """A row opens again when a move is added, since it then lacks a cell."""
        if step.part == "row" and (cells := self.entry.rows.get(step.number)) is not None:
            return all(column in cells for column in self.columns(step.number))
        return self.confirmed(step) is not None

    def first_open(self, after: Step | None = None) -> Step:
        later = self.steps[self.steps.index(after) :] if after in self.steps else []
        return next((step for step in (*later, *self.steps) if not self.is_confirmed(step)), END)

    def beside(self, step: Step, offset: int) -> Step | None:
        steps = [*self.steps, END]
        index = steps.index(step) + offset if step in steps else -1
        return steps[index] if 0 <= index < len(steps) else None
