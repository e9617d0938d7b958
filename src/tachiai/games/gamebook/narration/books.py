"""A book's rarer rules in words, so that its owner can check them against the printed ones."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.narration.boosts import boost_in_words
from tachiai.games.gamebook.narration.moves import rules_of_move
from tachiai.games.gamebook.narration.pages import conditional_rules, critical_in_words
from tachiai.games.gamebook.narration.words import Words, worded
from tachiai.text import Message


def rarer_rules_of_book(book: Book) -> Iterator[Message]:
    """A line for each rule of duel-37 to duel-45, which says where it is."""
    if book.gear:
        yield carried_in_words(book)
    for move in book.moves:
        for rule in rules_of_move(move, book.words):
            yield Message("Move {number}, {name}: {rule}", number=move.page, name=move.name, rule=rule)
    for number, page in sorted(book.pages.items()):
        for rule in rarer_rules_of_page(page, book.words):
            yield Message("Page {number}, {title}: {rule}", number=number, title=page.title, rule=rule)
    yield from boosts_in_words(book)


def carried_in_words(book: Book) -> Message:
    return Message("Also carries: {gear}.", gear=worded(book.gear, book.words))


def boosts_in_words(book: Book) -> list[Message]:
    told = (boost_in_words(name, boost, book.words) for name, boost in book.boosts.items())
    return [Message("Boost, {boost}", boost=each) for each in told]


def rarer_rules_of_page(page: Page, words: Words) -> list[Message]:
    """A usual redirect, and a critical without a modifier, are left out."""
    lines = conditional_rules(replace(page, redirect=None) if has_a_usual_redirect(page) else page, words)
    if page.critical and page.critical.modifier:
        lines.append(critical_in_words(page.critical, words))
    return lines


def has_a_usual_redirect(page: Page) -> bool:
    return page.redirect is not None and not page.redirect.always and page.condition is None
