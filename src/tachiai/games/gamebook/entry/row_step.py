"""Confirming one row of the matrix, which a printed book has as the pairs of numbers on an even page."""

from msgspec.structs import replace

from tachiai.core.history import as_object
from tachiai.files import conform
from tachiai.games.gamebook.content.books.model import Cell, Number
from tachiai.games.gamebook.entry.guesses import Guesses
from tachiai.games.gamebook.entry.line_steps import Outcome
from tachiai.games.gamebook.entry.prompts import Answer, Field, Prompt, Remark
from tachiai.games.gamebook.entry.steps import Step
from tachiai.text import Language, Message
from tachiai.text.spelling import whole_number

LAST_PAGE = 999


class RowStep:
    def __init__(self, guesses: Guesses, step: Step, _language: Language) -> None:
        self.guesses, self.entry, self.row = guesses, guesses.entry, step.number
        self.confirmed = self.entry.rows.get(self.row, {})
        self.columns = guesses.course.columns(self.row)

    def _offered(self, answer: Answer | None) -> dict[int, int]:
        if answer:
            shown: dict[int, int] = conform(answer.line, dict[Number, Cell])
            return shown
        cells = {column: self.confirmed.get(column, self.guesses.cell(self.row, column)) for column in self.columns}
        return {column: page for column, page in cells.items() if page is not None}

    def prompt(self, answer: Answer | None = None) -> Prompt:
        """With an answer, as it was shown to whoever answered. A move that has been added since is then blank."""
        offered, closest = self._offered(answer), self.guesses.closest_book
        fields = []
        for column in self.columns:
            page, theirs = offered.get(column), closest.matrix.get(self.row, {}).get(column)
            is_guess = page is not None and self.confirmed.get(column) != page
            text = "" if page is None else str(page or "00")
            instead_of = theirs if is_guess and theirs != page else None
            fields.append(Field(str(column), str(column), text, is_guess, is_number=True, instead_of=instead_of))
        return Prompt(fields, as_object(offered), closest.name)

    def outcome(self, answer: Answer) -> Outcome:
        offered, cells, errors = self._offered(answer), {}, []
        for column in self.columns:
            page = whole_number(answer.texts.get(str(column), offered.get(column)))
            if page is None or not 0 <= page <= LAST_PAGE:
                message = Message("Type the page's number, or 00 where the book has none.")
            elif page and page % 2 == 0:
                message = Message("A page's number is odd, but {number} is even.", number=page)
            else:
                cells[column] = page
                continue
            errors.append(Remark(str(column), message, is_error=True))
        if errors:
            return Outcome(self.entry, errors)
        rows = self.entry.rows | {self.row: cells}
        typed = {column for column, page in cells.items() if page != offered.get(column)}
        slips = self.guesses.proofreader(rows).slips_in(self.row) if typed else []
        # A cell that was left as it was offered is no slip of the finger. The last check still lists it.
        asked = (slip for slip in slips if slip.column in typed or slip.kind in ("repeat", "shift"))
        return Outcome(replace(self.entry, rows=rows), [Remark(str(slip.column), slip.reason) for slip in asked])
