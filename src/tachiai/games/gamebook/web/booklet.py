"""A book as a booklet and a character sheet to play with on paper."""

from dataclasses import dataclass

from starlette.responses import Response

from tachiai.games.gamebook.content.books.model import Book, Critical, Move, Page, Redirect
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES, OPENING_PAGE
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.games.gamebook.narration import books
from tachiai.games.gamebook.narration import words as wording
from tachiai.games.gamebook.narration.moves import rules_of_move
from tachiai.server.calls import HttpCall
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes
from tachiai.server.shelf.storage import chosen_file, own_item
from tachiai.server.upload_check import in_worker
from tachiai.text import Message, Name
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)
MOST_BOXES = 60


@dataclass(frozen=True)
class Booklet:
    book: Book
    look: str | None
    opening = OPENING_PAGE

    @property
    def numbers(self) -> list[int]:
        """0 is the cover, so that even pages fall on the left."""
        return sorted({0, *self.book.matrix, *self.book.pages})

    def word(self, term: str) -> Name | Message:
        return wording.word(term, self.book.words)

    def words(self, terms: tuple[str, ...]) -> list[Name | Message]:
        return wording.worded(terms, self.book.words)

    def move_name(self, number: int) -> Message | str:
        return MOVE_NAMES.get(number, "")

    def boxes(self, points: int) -> range:
        """To cross off, where there are few enough."""
        return range(points, 0, -1) if points <= MOST_BOXES else range(0)

    def to_read_aloud(self, shown: Page) -> list[Message]:
        """On the screen the referee does these things, so its comments leave them out."""
        lines = wording.comment_on(shown, self.book.words)
        if shown.lose:
            lines.append(Message("You lose: {gear}.", gear=self.words(shown.lose)))
        if shown.regain:
            lines.append(Message("You get back: {gear}.", gear=self.words(shown.regain)))
        if shown.heal:
            lines.append(Message("Heal {amount}, unless you have fallen.", amount=shown.heal))
        if shown.redirect and books.has_a_usual_redirect(shown):
            lines.append(_redirect_aloud(shown.redirect))
        if shown.critical and not shown.critical.modifier:
            lines += self._critical_aloud(shown.critical)
        return lines

    def _critical_aloud(self, critical: Critical) -> list[Message]:
        lines = []
        if critical.no:
            terms = wording.any_of(critical.no, self.book.words)
            lines.append(Message("If this deals {at} or more: no {terms} ever again.", at=critical.at, terms=terms))
        if critical.lose:
            gear = self.words(critical.lose)
            lines.append(Message("If this deals {at} or more, you lose for good: {gear}.", at=critical.at, gear=gear))
        return lines

    def rarer_rules(self, shown: Page) -> list[Message]:
        return books.rarer_rules_of_page(shown, self.book.words)

    def rules_of(self, move: Move) -> list[Message]:
        return rules_of_move(move, self.book.words)

    @property
    def gear_and_boosts(self) -> list[Message]:
        return [*([books.carried_in_words(self.book)] if self.book.gear else []), *books.boosts_in_words(self.book)]

    @property
    def has_rarer_rules(self) -> bool:
        return any(books.rarer_rules_of_book(self.book))


def _redirect_aloud(redirect: Redirect) -> Message:
    if not redirect.from_pages:
        return Message("If the page you are reading has a score, go to {to}.", to=redirect.to)
    pages = wording.any_of(map(str, redirect.from_pages), {})
    return Message("If you are reading page {pages}, go to {to}.", pages=pages, to=redirect.to)


@route("GET", "/books/{name}/print")
def print_bundled(call: HttpCall) -> Response:
    name = call.path["name"]
    if name not in BUNDLED:
        raise nothing_here()
    return page(call, "gamebook/booklet.html", booklet=Booklet(bundled_book(name), name))


@route("GET", "/shelf/{id}/print")
def print_own(call: HttpCall) -> Response:
    file = chosen_file(call, own_item(call))
    book = in_worker(call, playable_book, file.content, file.filename).book
    return page(call, "gamebook/booklet.html", booklet=Booklet(book, None))
