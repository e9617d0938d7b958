"""Where a book names its own moves and gear. What it says of an opponent's cannot be judged by this book alone."""

from collections.abc import Iterator

from msgspec import Struct

from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.model import Book, Page, Terms, Words


class Mention(Struct, frozen=True):
    path: Path
    words: Words
    may_be_gear: bool = False
    """Among terms, gear stands for the moves that need it (duel-37)."""


def own_terms(book: Book) -> Iterator[Mention]:
    for name, boost in book.boosts.items():
        yield Mention(("boosts", name, "on"), boost.on)
    for number, page in book.pages.items():
        at = ("pages", number)
        yield from (Mention((*at, *keys), terms) for keys, terms in _terms_on(page).items())
        for key, modifying in (("critical", page.critical), ("effect", page.effect)):
            if modifying:
                yield Mention((*at, key, "on"), modifying.on, may_be_gear=True)


def _terms_on(page: Page) -> dict[Path, Terms]:
    lists: dict[Path, Terms] = {("only",): page.only, ("no",): page.no}
    if page.bonus:
        lists["bonus", "on"] = page.bonus.on
    if page.critical:
        lists["critical", "no"] = page.critical.no
    if page.effect:
        lists |= {("effect", "only"): page.effect.only, ("effect", "no"): page.effect.no}
    if page.condition:
        lists["if", "on"] = page.condition.on
    return lists


def opponents_terms(book: Book) -> Iterator[Mention]:
    for number, page in book.pages.items():
        if page.condition:
            yield Mention(("pages", number, "if", "against"), page.condition.against)
        if effect := page.inflict:
            for key, terms in (("on", effect.on), ("only", effect.only), ("no", effect.no)):
                yield Mention(("pages", number, "inflict", key), terms, may_be_gear=key == "on")


def own_gear(book: Book) -> Iterator[Mention]:
    for number, page in book.pages.items():
        lists: dict[Path, Words] = {("lose",): page.lose, ("regain",): page.regain}
        if page.critical:
            lists["critical", "lose"] = page.critical.lose
        if page.effect:
            lists["effect", "lose"] = page.effect.lose
        if page.condition:
            lists |= {("if", "has"): page.condition.has, ("if", "lacks"): page.condition.lacks}
        yield from (Mention(("pages", number, *keys), gear) for keys, gear in lists.items())


def opponents_gear(book: Book) -> Iterator[Mention]:
    for number, page in book.pages.items():
        if page.inflict:
            yield Mention(("pages", number, "inflict", "lose"), page.inflict.lose)
        if page.condition:
            yield Mention(("pages", number, "if", "opponent_has"), page.condition.opponent_has)
            yield Mention(("pages", number, "if", "opponent_lacks"), page.condition.opponent_lacks)
