"""Confirming an odd page. Its comment is typed as it is printed, and read back."""

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Page
from tachiai.games.gamebook.content.books.words import Vocabulary
from tachiai.games.gamebook.content.comments.reader import read_comment
from tachiai.games.gamebook.entry.critical_words import unknown_words
from tachiai.games.gamebook.entry.guesses import Guess
from tachiai.games.gamebook.entry.line_steps import LineStep, Outcome
from tachiai.games.gamebook.entry.prompts import Answer, Field, Remark
from tachiai.games.gamebook.narration.pages import rules_of_page
from tachiai.games.gamebook.narration.words import RANGE_NAMES
from tachiai.text import Message

COMMENT = "comment"


class PageStep(LineStep[Page]):
    """A critical has fields of its own, since books differ in its number more often than in the comment."""

    model, path, name_key = Page, ("pages", 1), "title"
    usual = ("score", "critical/at", "critical/no", "title", "range")

    def guess(self) -> Guess[Page]:
        return self.guesses.page(self.number)

    def rare(self) -> list[str]:
        return [key for key in self.form.columns if key.startswith("critical/") and key not in self.usual]

    def fields(self, line: Page) -> list[Field]:
        said = rules_of_page(replace(line, critical=None), self.guesses.words)
        text = " ".join(each.render(self.language) for each in said)
        score, *others = super().fields(line)
        return [score, Field(COMMENT, Message("entry::comment"), text, self.is_guess and bool(text)), *others]

    def taken(self, line: Page, answer: Answer) -> Outcome:
        pages = {number: page for number, page in self.entry.pages.items() if number != self.number}
        absent = {*self.entry.absent_pages} - {self.number}
        if answer.is_absent:
            return Outcome(replace(self.entry, pages=pages, absent_pages=tuple(sorted({*absent, self.number}))))
        page = replace(self.with_texts(line, answer), picture=None)
        remarks, said = list[Remark](), list[Message]()
        if COMMENT in answer.texts:
            page, remarks = self._with_comment(page, answer.texts[COMMENT])
            if answer.texts[COMMENT].strip():
                said = self._in_words(page)
        page = Vocabulary(self.guesses.sheet).plain_page(page)
        if page.critical:
            remarks += unknown_words(page.critical, answer.texts, self.guesses.sheet)
        entry = replace(self.entry, pages=self.entry.pages | {self.number: page}, absent_pages=tuple(sorted(absent)))
        return Outcome(entry, remarks, said)

    def _with_comment(self, page: Page, text: str) -> tuple[Page, list[Remark]]:
        reading = read_comment(text, self.guesses.sheet)
        doubts = [each.message for each in reading.questions] + [each.message for each in reading.unread]
        if reading.unread:
            doubts.append(Message("Reword it, or confirm to keep it as a note that the players apply themselves."))
        read = reading.onto(page, with_note=True)
        return replace(read, critical=read.critical or page.critical), [Remark(COMMENT, each) for each in doubts]

    def _in_words(self, page: Page) -> list[Message]:
        said = rules_of_page(page, self.guesses.words) or [Message("No restrictions.")]
        return [Message("entry::{range}.", range=RANGE_NAMES["extended"]), *said] if page.range == "extended" else said
