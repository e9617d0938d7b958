"""A way to spend points, in words (duel-45)."""

from collections.abc import Mapping

from tachiai.games.gamebook.content.books.model import Boost
from tachiai.games.gamebook.narration.words import Words, any_of, word
from tachiai.text import Message, signed


def boost_in_words(name: str, boost: Boost, words: Words) -> Message:
    """Such as "luck: +2 to the blow. Costs 1 luck."."""
    told = {"name": word(name, words), "does": what_it_buys(boost, words), "cost": points_in_words(boost.costs, words)}
    return Message("{name}: {does}. Costs {cost}.", **told)


def what_it_buys(boost: Boost, words: Words) -> list[Message]:
    does = []
    if boost.modifier:
        does.append(Message("{amount} to the blow", amount=signed(boost.modifier)))
    if boost.guard:
        does.append(Message("{amount} off each blow suffered", amount=boost.guard))
    if boost.frees:
        does.append(Message("frees a move that a comment or an effect bars"))
    if boost.on:
        does.append(Message("with {terms} only", terms=any_of(boost.on, words)))
    return does


def points_in_words(points: Mapping[str, int], words: Words) -> list[Message]:
    return [Message("points::{amount} {what}", amount=each, what=word(name, words)) for name, each in points.items()]
