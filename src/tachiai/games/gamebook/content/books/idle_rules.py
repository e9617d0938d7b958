"""Rules of a sound book that can never come into play, which is probably a slip."""

from collections.abc import Iterator

from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.faults import losable_gear
from tachiai.games.gamebook.content.books.model import Book, Effect, Page
from tachiai.games.gamebook.content.books.page_errors import goes_on, page_effects
from tachiai.text import Message
from tachiai.text.spelling import closest

IdleRules = Iterator[tuple[Message, Path]]
NO_MODIFIER = Message("These moves are named, but nothing changes their blows.")


def idle_rules(book: Book) -> IdleRules:
    yield from _of_second_columns(book)
    for number, page in book.pages.items():
        found = [*_of_a_comment(page), *_of_a_condition(book, page)]
        for key, effect in page_effects(page).items():
            found += [(message, (key, *keys)) for message, keys in _of_an_effect(effect)]
        for scored in page.effect.pages if page.effect else ():
            if scored not in book.pages or book.pages[scored].score is None:
                found.append((Message("This book has no page {page} with a score.", page=scored), ("effect", "pages")))
        yield from ((message, ("pages", number, *keys)) for message, keys in found)


def _of_second_columns(book: Book) -> IdleRules:
    losable = losable_gear(book)
    for index, column in enumerate(move.without for move in book.moves):
        for gear in (gear for gear in column.gear if gear not in losable) if column else ():
            if meant := closest(gear, sorted(losable)):
                message = Message("No page takes {gear} away; did you mean {meant}?", gear=gear, meant=meant)
            else:
                message = Message("No page of this book takes {gear} away, so only an opponent could.", gear=gear)
            yield message, ("moves", index, "without", "gear")
        for gear in sorted(set(column.gear).intersection(column.needs)) if column else ():
            message = Message("This column is for when {gear} is lost, but it also needs that.", gear=gear)
            yield message, ("moves", index, "without", "needs")


def _of_a_comment(page: Page) -> IdleRules:
    if page.critical and page.score is None:
        yield Message("A critical needs a score on its page."), ("critical",)
    if page.critical and page.critical.on and not page.critical.modifier:
        yield NO_MODIFIER, ("critical", "on")
    if page.lasts > 1 and not (page.only or page.no):
        yield Message("This page has no restriction that could last."), ("lasts",)


def _of_a_condition(book: Book, page: Page) -> IdleRules:
    if (asked := page.condition) is None:
        return
    sides = {"lacks": (asked.has, asked.lacks), "opponent_lacks": (asked.opponent_has, asked.opponent_lacks)}
    for key, (has, lacks) in sides.items():
        for gear in sorted(set(has).intersection(lacks)):
            yield Message("This condition never holds: it asks for {gear} both held and lost.", gear=gear), ("if", key)
    if page.otherwise is not None and (further := book.pages[page.otherwise].otherwise):
        message = Message(
            "A fighter turns to another page only once, so will not go on from {page} to {further} (duel-43).",
            page=page.otherwise,
            further=further,
        )
        yield message, ("otherwise",)


def _of_an_effect(effect: Effect) -> IdleRules:
    if effect.on and not (effect.modifier or effect.double):
        yield NO_MODIFIER, ("on",)
    if effect.pages and not effect.score:
        yield Message("These pages are named, but nothing is added to their scores."), ("pages",)
    if effect.times > 1 and not (effect.modifier or effect.score or effect.damage):
        yield Message("Only a modifier, a score or damage can pile up."), ("times",)
    if effect.stays and not goes_on(effect):
        message = Message("Gear is lost until a page gives it back, however long the effect lasts.")
        yield message, ("for_good" if effect.for_good else "lasts",)
