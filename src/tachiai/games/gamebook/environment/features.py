"""A duel as numbers between 0 and 1. All of it is public: each player could work it out from the log."""

from collections.abc import Iterator

from tachiai.games.gamebook.content.books.model import Book, Effect
from tachiai.games.gamebook.rules.lasting import begun, inflicted
from tachiai.games.gamebook.rules.state import Fighter

Feature = tuple[str, float]


class FighterFeatures:
    """Turns one fighter into named numbers. Which there are depends on the book, and on what the other inflicts."""

    def __init__(self, book: Book, opponent: Book) -> None:
        self._book = book
        self._pages = dict(sorted(book.pages.items()))
        effects = dict(_effects_on(book, opponent))
        self._effects = {name: begun((), effect)[0].effect for name, effect in effects.items() if effect.stays}
        criticals = [page.critical for page in book.pages.values() if page.critical]
        losses = [page.lose for page in book.pages.values()] + [critical.lose for critical in criticals]
        losses += [effect.lose for effect in effects.values()]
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
        held = {each.effect: each for each in fighter.effects}
        for name, effect in self._effects.items():
            lasting = held.get(effect)
            yield name, lasting.left / effect.lasts if lasting and lasting.left and effect.lasts else bool(lasting)
            if effect.times > 1:
                yield f"{name} count", lasting.count / effect.times if lasting else 0


def _effects_on(book: Book, opponent: Book) -> Iterator[tuple[str, Effect]]:
    """Each is named by the page that starts it. What a critical leaves is told by that critical's own feature."""
    for number, page in sorted(book.pages.items()):
        if page.effect:
            yield f"effect {number}", page.effect
    for number, page in sorted(opponent.pages.items()):
        if page.inflict:
            yield f"inflicted {number}", inflicted(page.inflict, opponent, book)
