"""A book's terms, comments and bars, in the reader's language."""

from collections.abc import Iterable, Mapping

from tachiai.games.gamebook.content.books.model import Page, Range
from tachiai.games.gamebook.rules.legality import MoveBar
from tachiai.games.gamebook.rules.setup import Edition
from tachiai.games.gamebook.rules.state import Fate
from tachiai.text import Message, Name, signed

Words = Mapping[str, Name]

USUAL_WORDS = {
    "orange": Message("orange"),
    "red": Message("red"),
    "blue": Message("blue"),
    "green": Message("green"),
    "yellow": Message("yellow"),
    "white": Message("white"),
    "black": Message("black"),
    "brown": Message("brown"),
    "weapon": Message("weapon"),
    "shield": Message("shield"),
    "magic": Message("magic"),
}
RANGE_NAMES: dict[Range, Message] = {"close": Message("Close range"), "extended": Message("Extended range")}
EDITION_NAMES = {Edition.NEW: Message("New edition"), Edition.OLD: Message("Old edition")}
FATE_NAMES: dict[Fate, Message] = {
    "standing": Message("fate::standing"),
    "unconscious": Message("fate::unconscious"),
    "dead": Message("fate::dead"),
    "escaped": Message("fate::escaped"),
}


def word(term: str, words: Words) -> Name | Message:
    return words.get(term) or USUAL_WORDS.get(term, term)


def worded(terms: Iterable[str], words: Words) -> list[Name | Message]:
    return [word(term, words) for term in terms]


def any_of(terms: Iterable[str], words: Words) -> object:
    """Terms joined by "or". A plain list would read as two sentences, in Japanese above all: 「蹴り、回避不可」."""
    listed: object
    listed, *others = worded(terms, words)
    for other in others:
        listed = Message("{first} or {second}", first=listed, second=other)
    return listed


def all_of(terms: Iterable[str], words: Words) -> object:
    listed: object
    listed, *others = worded(terms, words)
    for other in others:
        listed = Message("things::{first} and {second}", first=listed, second=other)
    return listed


def reason_for(bar: MoveBar, words: Words) -> Message:  # noqa: C901 (one case for each reason)
    terms = any_of(bar.words, words) if bar.words else ""
    match bar.reason:
        case "range" if bar.words == ("close",):
            return Message("Not at close range")
        case "range":
            return Message("Not at extended range")
        case "gear":
            return Message("Needs the lost {gear}", gear=terms)
        case "cost":
            return Message("Not enough {attributes}", attributes=terms)
        case "only" if bar.rule == "duel-39":
            return Message("An effect allows only {terms}", terms=terms)
        case "no" if bar.rule == "duel-39":
            return Message("An effect bars {terms}", terms=terms)
        case "only":
            return Message("Only {terms} now", terms=terms)
        case "no":
            return Message("No {terms} now", terms=terms)
        case "critical":
            return Message("Lost to a critical blow")
        case "x":
            return Message("Counts as {terms} at extended range, which is barred now", terms=terms)


def comment_on(page: Page, words: Words) -> list[Message]:
    """What a page says of its fighter's next move."""
    comment = []
    if page.only:
        comment.append(Message("Only {terms} next.", terms=any_of(page.only, words)))
    if page.no:
        comment.append(Message("No {terms} next.", terms=any_of(page.no, words)))
    if comment and page.lasts > 1:
        comment.append(Message("That holds for {number} exchanges.", number=page.lasts))
    if page.bonus and page.bonus.on:
        amount, terms = signed(page.bonus.amount), any_of(page.bonus.on, words)
        comment.append(Message("{amount} to the next blow with {terms}.", amount=amount, terms=terms))
    elif page.bonus:
        comment.append(Message("{amount} to the next blow.", amount=signed(page.bonus.amount)))
    if page.note:
        comment.append(Message("Note: {note}", note=page.note))
    return comment
