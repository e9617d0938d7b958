"""A duel as numbers between 0 and 1. All of it is public: each player could work it out from the log."""

from collections.abc import Iterator

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.rules.state import Fighter

Feature = tuple[str, float]


class FighterFeatures:
    """Turns one fighter into named numbers. Which ones there are depends only on the book."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._pages = dict(sorted(book.pages.items()))
        criticals = [page.critical for page in book.pages.values() if page.critical]
        losses = [page.lose for page in book.pages.values()] + [critical.lose for critical in criticals]
        self._gear = sorted({gear for loss in losses for gear in loss})

    def of(self, fighter: Fighter) -> Iterator[Feature]:
        [facing] = fighter.facings
        points, lingering = dict(fighter.attributes), dict(facing.lingering)
        yield "body", max(fighter.body, 0) / self._book.body
        yield "extended", facing.range == "extended"
        for gear in self._gear:
            yield f"lost {gear}", gear in fighter.lost
        for attribute, most in sorted(self._book.attributes.items()):
            yield f"points {attribute}", points[attribute] / max(most, 1)
        for number, page in self._pages.items():
            yield f"page {number}", number == facing.page
            if page.critical:
                yield f"critical {number}", number in fighter.criticals
            if page.lasts > 1:
                yield f"lingering {number}", lingering.get(number, 0) / page.lasts
