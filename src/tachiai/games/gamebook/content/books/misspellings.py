"""Terms, colours and gear that are probably mistyped."""

from collections.abc import Iterator

from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.colours import COLOURS_BY_NAME, USUAL_COLOURS
from tachiai.games.gamebook.content.books.faults import losable_gear
from tachiai.games.gamebook.content.books.gear import USUAL_GEAR, gear_of
from tachiai.games.gamebook.content.books.mentions import opponents_gear, opponents_terms, own_gear, own_terms
from tachiai.games.gamebook.content.books.model import Book
from tachiai.text import Message
from tachiai.text.spelling import closest

Misspellings = Iterator[tuple[Message, Path]]
PUNCTUATION = " .,;:。、・"


def misspellings(book: Book) -> Misspellings:
    for kind in (_idle_terms, _colours, _stray_marks, _gear, _needs, _said_of_opponents):
        yield from kind(book)


def _kinds_of_move(book: Book) -> set[str]:
    return {word for move in book.moves for word in move.kinds}


def _idle_terms(book: Book) -> Misspellings:
    kinds, numbers = _kinds_of_move(book), {str(move.page) for move in book.moves}
    kinds_and_gear = kinds.union(*(move.needs for move in book.moves))
    for mention in own_terms(book):
        words = kinds_and_gear if mention.may_be_gear else kinds
        for term in (term for term in mention.words if term not in words and term not in numbers):
            if meant := closest(term, sorted(words)):
                yield Message("{term} matches no move; did you mean {meant}?", term=term, meant=meant), mention.path
            else:
                yield Message("{term} matches no move.", term=term), mention.path


def _colours(book: Book) -> Misspellings:
    """Any word is a colour, but a slip in `red` or `orange` would silently change damage (duel-13, duel-14)."""
    for index, move in enumerate(book.moves):
        if move.colour in USUAL_COLOURS:
            continue
        if meant := closest(move.colour, [*USUAL_COLOURS, *COLOURS_BY_NAME]):
            message = Message("{colour} is not a usual colour; did you mean {meant}?", colour=move.colour, meant=meant)
            yield message, ("moves", index, "colour")


def _stray_marks(book: Book) -> Misspellings:
    """`swing.` would silently escape a comment that bars every other swing."""
    kinds = _kinds_of_move(book)
    for index, move in enumerate(book.moves):
        for key, words in (("category", (move.category,)), ("tags", move.tags)):
            for word in words:
                if (meant := word.strip(PUNCTUATION)) != word and meant in kinds:
                    message = Message("Other moves have {meant}, which is not {word}.", word=word, meant=meant)
                    yield message, ("moves", index, key)


def _gear(book: Book) -> Misspellings:
    carried = gear_of(book).union(book.attributes)
    for mention in own_gear(book):
        for gear in (gear for gear in mention.words if gear not in carried):
            if meant := closest(gear, sorted(carried)):
                yield Message("No move needs {gear}; did you mean {meant}?", gear=gear, meant=meant), mention.path
            else:
                yield Message("No move needs {gear}. If it is only carried, list it as gear.", gear=gear), mention.path


def _needs(book: Book) -> Misspellings:
    """Gear need not be losable, but a slip in its name would silently let a disarmed fighter strike (duel-8)."""
    losable = losable_gear(book).union(book.attributes)
    # Where no move has the page's spelling, it is the page that is warned of.
    in_use = sorted(losable & gear_of(book).union(book.attributes))
    for index, move in enumerate(book.moves):
        lists = {("needs",): move.needs, ("without", "needs"): move.without.needs if move.without else ()}
        for keys, gear in ((keys, gear) for keys, needs in lists.items() for gear in needs):
            if gear not in losable and (meant := closest(gear, in_use)):
                message = Message("No page takes {gear} away; did you mean {meant}?", gear=gear, meant=meant)
                yield message, ("moves", index, *keys)


def _said_of_opponents(book: Book) -> Misspellings:
    """Another book may have any word, so only one that is nearly a known word is questioned."""
    terms = _kinds_of_move(book).union(USUAL_COLOURS)
    gear = gear_of(book).union(book.attributes, USUAL_GEAR, map(str, USUAL_GEAR.values()))
    mentions = [(each, terms | gear if each.may_be_gear else terms) for each in opponents_terms(book)]
    for mention, known in [*mentions, *((each, gear) for each in opponents_gear(book))]:
        for word in (word for word in mention.words if word not in known and not word.isdecimal()):
            if meant := closest(word, sorted(known)):
                message = Message("Only another book could have {word}; did you mean {meant}?", word=word, meant=meant)
                yield message, mention.path
