"""Confirming one line of the character sheet: the fighter's facts, or a move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.history import as_object
from tachiai.files import conform
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.checks import LONGEST_NAME
from tachiai.games.gamebook.content.books.misspellings import misspellings
from tachiai.games.gamebook.content.books.model import Move
from tachiai.games.gamebook.content.books.words import plain_move
from tachiai.games.gamebook.entry.guesses import Guess, Guesses, Line
from tachiai.games.gamebook.entry.line_fields import LineFields
from tachiai.games.gamebook.entry.model import BookEntry, Facts
from tachiai.games.gamebook.entry.prompts import Answer, Field, Prompt, Remark
from tachiai.games.gamebook.entry.steps import Step
from tachiai.text import Language, Message, render


class Outcome(Struct, frozen=True):
    entry: BookEntry
    """As it would be with the answer."""
    remarks: Sequence[Remark] = ()
    reading: Sequence[Message] = ()
    """What a typed comment was taken to say. Like a remark, it has to be seen."""


class LineStep(ABC, Generic[Line]):
    model: type[Line]
    path: ClassVar[Path]
    usual: ClassVar[tuple[str, ...]]
    """The fields that are always shown. Those that most often differ between books come first."""
    name_key: ClassVar[str] = "name"

    def __init__(self, guesses: Guesses, step: Step, language: Language) -> None:
        self.guesses, self.entry, self.number, self.language = guesses, guesses.entry, step.number, language
        self.form = LineFields(self.path, guesses.words, language)
        self.is_guess = not guesses.course.is_confirmed(step)

    @abstractmethod
    def guess(self) -> Guess[Line]: ...

    @abstractmethod
    def rare(self) -> list[str]: ...

    @abstractmethod
    def taken(self, line: Line, answer: Answer) -> Outcome: ...

    def fields(self, line: Line) -> list[Field]:
        return self.form.fields(as_object(line), self.usual, self.rare(), self.is_guess)

    def prompt(self, answer: Answer | None = None) -> Prompt:
        """With an answer, as it was shown to whoever answered."""
        guess = self.guess()
        line = self.shown_for(answer) if answer else guess.line
        return Prompt(self.fields(line), as_object(line), guess.source, guess.is_absent if self.number else None)

    def shown_for(self, answer: Answer) -> Line:
        line = self.guess().line
        return line if answer.line == as_object(line) else conform(answer.line, self.model)

    def outcome(self, answer: Answer) -> Outcome:
        shown = self.shown_for(answer)
        try:
            return self.taken(shown, answer)
        except ContentError as error:
            remarks = [Remark(self.form.key_at(each.path), each.message, is_error=True) for each in error.problems]
            return Outcome(self.entry, remarks)

    def with_texts(self, line: Line, answer: Answer) -> Line:
        offered = {*self.usual, *self.rare()}
        texts = {key: text for key, text in answer.texts.items() if key in offered}
        data: dict[str, Any] = self.form.with_texts(as_object(line), texts)
        if not (name := render(data.get(self.name_key, ""), self.language)):
            raise ContentError([Problem(Message("This cannot be empty."), (self.name_key,))])
        if len(name) > LONGEST_NAME:
            message = Message("This text is too long. The limit is {limit} characters.", limit=LONGEST_NAME)
            raise ContentError([Problem(message, (self.name_key,))])
        return conform(data, self.model)


class FactsStep(LineStep[Facts]):
    model, path, usual = Facts, (), ("name", "body", "height", "attacks", "attributes")

    def guess(self) -> Guess[Facts]:
        return self.guesses.facts()

    def rare(self) -> list[str]:
        return ["gear"]

    def taken(self, line: Facts, answer: Answer) -> Outcome:
        return Outcome(replace(self.entry, facts=self.with_texts(line, answer)))


class MoveStep(LineStep[Move]):
    model, path, usual = Move, ("moves", 0), ("modifier", "x", "colour", "name", "category", "tags", "needs")

    def guess(self) -> Guess[Move]:
        return self.guesses.move(self.number)

    def rare(self) -> list[str]:
        return [key for key in self.form.columns if key not in (*self.usual, "page")]

    def taken(self, line: Move, answer: Answer) -> Outcome:
        moves = {number: move for number, move in self.entry.moves.items() if number != self.number}
        absent = {*self.entry.absent_moves} - {self.number}
        if answer.is_absent:
            return Outcome(replace(self.entry, moves=moves, absent_moves=tuple(sorted({*absent, self.number}))))
        move = plain_move(replace(self.with_texts(line, answer), page=self.number))
        doubts = misspellings(replace(self.entry.start, moves=(move,), pages={}))
        entry = replace(self.entry, moves=self.entry.moves | {self.number: move}, absent_moves=tuple(sorted(absent)))
        return Outcome(entry, [Remark("colour", message) for message, path in doubts if path[-1] == "colour"])
