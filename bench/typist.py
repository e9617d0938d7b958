"""The keys with which a book is entered from a similar one. A browser test presses these very keys."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.entry.guesses import Guesses
from tachiai.games.gamebook.entry.line_steps import FactsStep, MoveStep
from tachiai.games.gamebook.entry.model import Facts, new_entry
from tachiai.games.gamebook.entry.page_step import PageStep
from tachiai.games.gamebook.entry.prompts import Answer, Field, Prompt
from tachiai.games.gamebook.entry.screens import Screen, screen_after, screen_at
from tachiai.games.gamebook.entry.steps import END, Step


class Keys(NamedTuple):
    """All but the last are typed on the step's screen, and the last brings another."""

    step: Step
    keys: list[str]


class Typist:
    """One who makes no slip, takes the shortest way to each cell, and types whole any text that differs."""

    def __init__(self, printed: Book, start: Book, shelf: Sequence[Book] = ()) -> None:
        self.printed, self.shelf = printed, shelf
        self.screen = screen_at(new_entry(start), shelf, None, "en")
        self.cells_typed = self.false_marks = 0

    def __iter__(self) -> Iterator[Keys]:
        while (step := self.screen.step) != END:
            prompt = self.screen.prompt
            keys, texts, is_absent = self._row(prompt) if step.part == "row" else self._line(prompt)
            yield Keys(step, [*keys, "Enter"])
            if self._answer(texts, is_absent).answer:
                self.false_marks += len(self.screen.remarks) * (step.part == "row")
                yield Keys(step, ["Enter"])
                if self._answer(texts, is_absent).answer:
                    raise ValueError(f"{step.name} is refused: {self.screen.remarks}")
        yield Keys(END, ["Enter"])

    def _answer(self, texts: dict[str, str], is_absent: bool) -> Screen:
        shown = self.screen
        answer = Answer(shown.step.name, shown.prompt.line, texts, is_absent, shown.replaces, shown.seen)
        self.screen = screen_after(shown.course.entry, self.shelf, shown.step, answer, "en")
        return self.screen

    def _row(self, prompt: Prompt) -> tuple[list[str], dict[str, str], bool]:
        cells, keys, texts, cursor = self.printed.matrix.get(self.screen.step.number, {}), [], {}, 0
        for index, field in enumerate(prompt.fields):
            page = cells.get(int(field.key), 0)
            if (text := str(page or "00")) != field.offered:
                keys += "+" * (index - cursor) if index - cursor < 2 else f"{int(field.key):02}"
                keys += f"{page:02}"
                texts[field.key], cursor = text, index + 1
        self.cells_typed += len(texts)
        return keys, texts, False

    def _line(self, prompt: Prompt) -> tuple[list[str], dict[str, str], bool]:
        if (printed := self._printed_fields()) is None:
            return [] if prompt.is_absent else ["/"], {}, True
        wanted, keys, texts, way = {field.key: field.offered for field in printed}, [], {}, []
        for before, field in zip([None, *prompt.fields], prompt.fields, strict=False):
            if before:
                way += ["Tab", "Enter", "Tab"] if field.is_rare and not before.is_rare else ["Tab"]
            if (text := wanted[field.key]) != field.offered:
                keys += [*way, *(text[0] if field.choices else text or ["Backspace"])]
                texts[field.key], way = text, []
        return keys or ["/"] * bool(prompt.is_absent), texts, False

    def _printed_fields(self) -> list[Field] | None:
        book, step = self.printed, self.screen.step
        asked = (Guesses(self.screen.course.entry, self.shelf), step, "en")
        if step.part == "facts":
            facts = Facts(book.name, book.body, book.height, book.attacks, book.attributes, book.gear)
            return FactsStep(*asked).fields(facts)
        if step.part == "move":
            return next((MoveStep(*asked).fields(move) for move in book.moves if move.page == step.number), None)
        return PageStep(*asked).fields(book.pages[step.number]) if step.number in book.pages else None
