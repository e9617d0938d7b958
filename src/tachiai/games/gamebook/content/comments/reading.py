"""What a comment was taken to say, for the book's owner to confirm."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.gear import gear_called
from tachiai.games.gamebook.content.books.model import Book, Page, Range
from tachiai.games.gamebook.narration.pages import rules_of_page
from tachiai.games.gamebook.narration.vocabulary import words_of
from tachiai.games.gamebook.narration.words import word
from tachiai.text import Message
from tachiai.text.spelling import quotable

RANGE_SENTENCES = {"close": Message("Only close range next."), "extended": Message("Only extended range next.")}


class Unread(Struct, frozen=True):
    """A sentence, as it was typed, of which nothing is applied."""

    text: str
    why: Message

    @property
    def message(self) -> Message:
        return Message("“{sentence}” is not applied. {why}", sentence=self.text, why=self.why)


class Question(Struct, frozen=True):
    """A word that names no move and no gear of the book."""

    term: str
    meant: str | None

    @property
    def message(self) -> Message:
        term = quotable(self.term)
        if self.meant:
            return Message("This book has no “{term}”. Did you mean “{meant}”?", term=term, meant=self.meant)
        return Message("This book has no “{term}”.", term=term)


class Reading(Struct, frozen=True):
    page: Page
    """The rules that were understood, on a page with no title, score or range."""
    range: Range | None = None
    """None if the comment does not say."""
    unread: tuple[Unread, ...] = ()
    questions: tuple[Question, ...] = ()
    """The sentence of each is among `unread`."""

    @property
    def keys(self) -> dict[str, Any]:
        """What was understood, as a book's file has it."""
        keys: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.page))
        del keys["title"]
        return keys | ({"range": self.range} if self.range else {})

    @property
    def note(self) -> str:
        """The page's `note` if the owner agrees to keep what was not understood (duel-36)."""
        return " ".join(filter(None, [*(each.text for each in self.unread), str(self.page.note)]))

    @property
    def refusal(self) -> Message:
        """What the owner is told if something was not understood, and they have not agreed to keep it."""
        doubt = (self.questions or self.unread)[0].message
        return Message("{doubt} Reword it, or tick the box to keep it as a note.", doubt=doubt)

    def onto(self, page: Page, *, with_note: bool = False) -> Page:
        """The page with this comment in place of its own."""
        kept = {"title": page.title, "score": page.score, "picture": page.picture, "range": self.range or page.range}
        return replace(self.page, note=self.note if with_note else self.page.note, **kept)

    def cautions(self, book: Book) -> list[Message]:
        """What was understood but would change nothing, since the sheet lacks the usual gear that it names."""
        lost = (*self.page.lose, *(self.page.critical.lose if self.page.critical else ()))
        idle = [word(gear, book.words) for gear in dict.fromkeys(lost) if not gear_called(book, gear)]
        return [Message("No move needs {gear}.", gear=gear) for gear in idle]

    def in_words(self, book: Book) -> list[Message]:
        """What was understood, as players will be told it."""
        at_range = [RANGE_SENTENCES[self.range]] if self.range else []
        return [*at_range, *rules_of_page(self.page, words_of(book))]
