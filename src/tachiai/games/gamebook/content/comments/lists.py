"""What the lists in a clause name: moves, gear or pages."""

from itertools import combinations, groupby

from tachiai.games.gamebook.content.books.colours import USUAL_COLOURS
from tachiai.games.gamebook.content.books.model import Terms
from tachiai.games.gamebook.content.comments.doubts import UnclearError, UnknownWordError
from tachiai.games.gamebook.content.comments.names import Names
from tachiai.games.gamebook.content.comments.phrases import leaves, of_kind
from tachiai.games.gamebook.content.comments.tokens import Token, Tokens, is_unknown
from tachiai.text import Message

SHARED_WORD = Message(
    "A word may belong to one item or to several. Write a sentence for each, such as “No high thrusts.”"
)


def _items(tokens: Tokens) -> list[list[Token]]:
    runs = groupby(leaves(tokens), key=lambda token: token.kind in ("word", "number"))
    items = [list(run) for is_item, run in runs if is_item]
    if unknown := [token.text for item in items for token in item if is_unknown(token)]:
        raise UnknownWordError(*unknown)
    return items


def terms_in(tokens: Tokens, names: Names, *, or_gear: bool = False) -> Terms:
    items = _items(tokens)
    terms = tuple(dict.fromkeys(term for item in items for term in _terms_of(item, names, or_gear)))
    for first, second in combinations(items, 2):
        if _may_share_a_word(first, second, names):
            raise UnclearError(SHARED_WORD)
    return terms


def _may_share_a_word(first: list[Token], second: list[Token], names: Names) -> bool:
    """As in "high or low thrusts" and "high swings or thrusts"."""
    match _halves(first, names), _halves(second, names):
        case [alone], [rival, shared]:
            pass
        case [shared, rival], [alone] if set(alone).isdisjoint(USUAL_COLOURS):
            pass
        case _:
            return False
    moves = names.moves(alone)
    return moves.isdisjoint(names.moves(rival)) and set() < moves & names.moves(shared) < moves


def _halves(item: list[Token], names: Names) -> list[Terms]:
    """The terms of each of its words. A move's name, such as "low thrust", may be two words too."""
    if any(token.kind == "number" for token in item):
        return []
    if len(item) == 1:
        text = item[0].text
        for place in range(1, len(text)):
            halves = [names.terms_named(half.strip()) for half in (text[:place], text[place:])]
            if all(halves):
                return halves
    return [names.terms_named(token.text) for token in item]


def _terms_of(item: list[Token], names: Names, or_gear: bool) -> Terms:
    each = [_terms_of_word(token, names, or_gear) for token in item]
    if len(each) == 1 or all(term in USUAL_COLOURS for terms in each for term in terms):
        return tuple(term for terms in each for term in terms)
    # "High thrusts" are the moves that are both.
    if both := set.intersection(*map(names.moves, each)):
        return each[-1] if item[-1].kind == "number" else names.terms_for(both)
    raise UnclearError(Message("No move is all of these at once: {words}", words=[token.text for token in item]))


def _terms_of_word(token: Token, names: Names, or_gear: bool) -> Terms:
    if token.meaning is None:
        if not names.moves((str(token.number),)):
            raise UnknownWordError(token.text)
        return (str(token.number),)
    gear = token.meaning.gear
    if token.meaning.terms or gear is None:
        return token.meaning.terms
    if or_gear:
        return (gear,)
    if needing := [move.page for move in names.book.moves if gear in move.needs or gear in move.costs]:
        return names.terms_for(needing)
    raise UnclearError(Message("No move needs {gear}.", gear=token.text))


def is_gear(tokens: Tokens) -> bool:
    return all(len(item) == 1 and item[0].meaning and item[0].meaning.gear for item in _items(tokens))


def gear_in(tokens: Tokens) -> tuple[str, ...]:
    if not is_gear(tokens):
        raise UnclearError
    return tuple(dict.fromkeys(word.meaning.gear for word in leaves(tokens) if word.meaning and word.meaning.gear))


def counts_in(tokens: Tokens) -> dict[str, int]:
    said = leaves(tokens)
    things = [name for word in of_kind(said, "word") for name in gear_in([word])]
    if len(set(things)) < len(things):
        raise UnclearError
    return dict(zip(things, (token.number for token in of_kind(said, "number")), strict=True))


def pages_in(tokens: Tokens) -> tuple[int, ...]:
    found = [token for item in _items(tokens) for token in item]
    for token in found:
        if token.kind != "number":
            raise UnclearError
        if token.number % 2 == 0:
            raise UnclearError(
                Message("That page should have an odd number, but {number} is even.", number=token.number)
            )
    return tuple(token.number for token in found)
