"""The errors that one page has by itself, whether it comes from a file or is read out of a printed book."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.model import Book, Condition, Effect, Page
from tachiai.games.gamebook.content.books.sheet_errors import overlong_word, unknown_attributes
from tachiai.text import Message


def page_errors(book: Book, number: int, page: Page) -> list[Problem]:
    """Only the book's sheet is looked at, since its other pages may not have been read out yet."""
    at = ("pages", number)
    errors = [*_even_numbers(number, page, at), *_condition_errors(number, page, at)]
    for key, effect in page_effects(page).items():
        errors += effect_errors(effect, (*at, key))
    if page.redirect and page.redirect.always and page.redirect.from_pages:
        message = Message("A redirect is either from any page or from those that it lists, and not both.")
        errors.append(Problem(message, (*at, "redirect", "always")))
    return [*errors, *unknown_attributes(book, page.gain, (*at, "gain"))]


def page_effects(page: Page) -> dict[str, Effect]:
    """By their keys."""
    return {key: effect for key, effect in (("effect", page.effect), ("inflict", page.inflict)) if effect}


def goes_on(effect: Effect) -> bool:
    """Whether it does anything in later exchanges. Gear goes at once."""
    return any((effect.modifier, effect.double, effect.score, effect.only, effect.no, effect.damage))


def effect_errors(effect: Effect, at: Path) -> Iterator[Problem]:
    if not (goes_on(effect) or effect.lose):
        message = Message(
            "This effect does nothing. Give it a modifier, doubling, a score, a restriction, damage or gear to lose."
        )
        yield Problem(message, at)
    elif effect.for_good and effect.lasts is not None:
        yield Problem(Message("An effect lasts for some exchanges or for good, and not both."), (*at, "for_good"))
    elif goes_on(effect) and not effect.stays:
        message = Message("Say for how many exchanges this effect lasts, or that it is for good (duel-37).")
        yield Problem(message, (*at, "lasts"))
    if effect.name is not None:
        yield from overlong_word(effect.name, (*at, "name"))


def _even_numbers(number: int, page: Page, at: Path) -> Iterator[Problem]:
    mentions: list[tuple[int, Path]] = [(number, ())]
    if page.redirect:
        mentions.append((page.redirect.to, ("redirect", "to")))
        mentions += [(source, ("redirect", "from")) for source in page.redirect.from_pages]
    if page.otherwise is not None:
        mentions.append((page.otherwise, ("otherwise",)))
    for key, effect in page_effects(page).items():
        mentions += [(scored, (key, "pages")) for scored in effect.pages]
    for mentioned, keys in mentions:
        if mentioned % 2 == 0:
            yield Problem(Message("A page's number is odd, but {number} is even.", number=mentioned), (*at, *keys))


def _condition_errors(number: int, page: Page, at: Path) -> Iterator[Problem]:
    if page.condition == Condition():
        yield Problem(Message("This condition asks nothing. Name a move or some gear."), (*at, "if"))
    elif page.condition is None and page.otherwise is not None:
        message = Message("This page is for when a condition fails, but there is no condition (duel-43).")
        yield Problem(message, (*at, "otherwise"))
    elif page.condition and not _has_what_a_condition_governs(page):
        message = Message(
            "This condition decides nothing. It is for a redirect, an effect, a gain, doubling, recoil, "
            "or another page to turn to (duel-43)."
        )
        yield Problem(message, (*at, "if"))
    if page.otherwise == number:
        yield Problem(Message("A page cannot take its own place."), (*at, "otherwise"))


def _has_what_a_condition_governs(page: Page) -> bool:
    return any((page.redirect, page.effect, page.inflict, page.gain, page.double, page.recoil, page.otherwise))
