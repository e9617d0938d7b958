"""A state as it is typed: `page=7 body=5 lost=weapon,shield magic=2`. What is left out is as at the opening."""

import re
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from tachiai.core.errors import TachiaiError
from tachiai.games.gamebook.content.books.gear import gear_of
from tachiai.games.gamebook.content.books.model import Book, Critical
from tachiai.games.gamebook.rules.lasting import Effects, begun, inflicted, of_a_critical
from tachiai.games.gamebook.rules.legality import gear_lost_after, range_between
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position, Stance, in_order
from tachiai.text import Message
from tachiai.text.spelling import fold

KEYS = ("page", "body", "lost", "criticals", "lingering", "effects", "inflicted")
LONGEST_NUMBER = 9


def state_described(pairing: BookPair, texts: tuple[str, str]) -> tuple[Position, Bodies]:
    (one, body), (other, their_body) = map(_fighter, pairing.books, reversed(pairing.books), pairing.opening, texts)
    if (one.page, other.page) != tuple(stance.page for stance in pairing.opening):
        at_range = range_between(pairing.books[0].pages[one.page], pairing.books[1].pages[other.page])
        one, other = replace(one, range=at_range), replace(other, range=at_range)
    return (one, other), (body, their_body)


def _fighter(book: Book, opponent: Book, opening: Stance, text: str) -> tuple[Stance, int]:
    given = _settings(fold(text), [*KEYS, *book.attributes])
    page = _one_of(book, "page", given["page"], book.pages) if "page" in given else opening.page
    body = _between(book, "body", given.get("body", str(book.body)), 1, book.body)
    attributes = tuple(
        (name, _between(book, name, given.get(name, str(most)), 0, most)) for name, most in opening.attributes
    )
    crippling = {number: each.critical for number, each in book.pages.items() if each.critical}
    criticals = sorted({_one_of(book, "criticals", item, crippling) for item in _items(given, "criticals")})
    lost = {_gear(book, item) for item in _items(given, "lost")}
    if "page" in given:
        lost = set(gear_lost_after(book.pages[page], lost))
    lost.update(*(crippling[number].lose for number in criticals))
    lingering = sorted(dict(_lingering(book, item) for item in _items(given, "lingering")).items())
    effects = _effects(book, opponent, given, [crippling[number] for number in criticals])
    return Stance(
        page, opening.range, tuple(sorted(lost)), attributes, tuple(criticals), tuple(lingering), effects
    ), body


def _effects(book: Book, opponent: Book, given: dict[str, str], criticals: list[Critical]) -> Effects:
    """Each is named by the page that starts it, once for each time that it has piled up, with the exchanges left."""
    own = {number: page.effect for number, page in book.pages.items() if page.effect}
    theirs = {
        number: inflicted(page.inflict, opponent, book) for number, page in opponent.pages.items() if page.inflict
    }
    effects: Effects = ()
    for critical in criticals:
        effects = begun(effects, of_a_critical(critical)) if critical.modifier else effects
    for key, by_page in (("effects", own), ("inflicted", theirs)):
        for page, _, left in (item.partition(":") for item in _items(given, key)):
            number = _one_of(book, key, page, [number for number, effect in by_page.items() if effect.stays])
            *others, latest = begun(effects, by_page[number])
            if left and latest.left:
                latest = replace(latest, left=_between(book, f"{key}={number}:", left, 1, latest.left))
            effects = (*others, latest)
    return in_order(effects)


def _settings(text: str, keys: list[str]) -> dict[str, str]:
    """Splits `key=value …` at the keys, since gear and attributes may have spaces in their names."""
    longest_first = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    stray, *pieces = re.split(rf"(?:^|(?<=[ ,;、]))({longest_first}) ?=", text)
    settings = {key: value.strip(" ,;、") for key, value in zip(pieces[::2], pieces[1::2], strict=True)}
    if stray or 2 * len(settings) != len(pieces) or any("=" in value for value in settings.values()):
        message = Message(
            "{text} is not a fighter's state. Write each of these at most once, as in page=7: {keys}",
            text=text,
            keys=keys,
        )
        raise TachiaiError(message)
    return settings


def _items(given: dict[str, str], key: str) -> list[str]:
    return [item.strip() for item in re.split("[,、]", given.get(key, "")) if item.strip()]


def _lingering(book: Book, item: str) -> tuple[int, int]:
    page, _, left = item.partition(":")
    number = _one_of(book, "lingering", page, [number for number, each in book.pages.items() if each.lasts > 1])
    return number, _between(book, f"lingering={number}:", left or "1", 1, book.pages[number].lasts - 1)


def _gear(book: Book, name: str) -> str:
    losses = (page.lose + (page.critical.lose if page.critical else ()) for page in book.pages.values())
    if name not in (gear := gear_of(book).difference(book.attributes).union(*losses)):
        raise _not_among(book, "lost", name, gear)
    return name


def _one_of(book: Book, key: str, text: str, numbers: Collection[int]) -> int:
    if (number := _number(text)) not in numbers:
        raise _not_among(book, key, text, numbers)
    return number


def _between(book: Book, key: str, text: str, least: int, most: int) -> int:
    if not least <= (number := _number(text)) <= most:
        message = Message(
            "For {book}, {key} is from {least} to {most}, and not {text}.",
            book=book.name,
            key=key,
            least=least,
            most=most,
            text=text,
        )
        raise TachiaiError(message)
    return number


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) <= LONGEST_NUMBER else -1


def _not_among(book: Book, key: str, text: str, choices: Iterable[int] | Iterable[str]) -> TachiaiError:
    message = Message(
        "For {book}, {key} cannot be {text}. It can be: {choices}",
        book=book.name,
        key=key,
        text=text,
        choices=sorted(choices) or "-",
    )
    return TachiaiError(message)
