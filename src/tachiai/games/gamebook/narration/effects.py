"""A lasting effect in words: what it does, and for how long (duel-37)."""

from tachiai.games.gamebook.content.books.model import MOST_TIMES, Effect
from tachiai.games.gamebook.narration.words import Words, all_of, any_of, word
from tachiai.games.gamebook.rules.state import Lasting
from tachiai.text import Message, counted, signed


def effect_in_words(effect: Effect, words: Words) -> Message:
    """As a book gives it, without a full stop: "poison (1 damage each exchange, for 3 exchanges)"."""
    parts: list[Message] = []
    if effect.lose:
        parts.append(Message("loses the {gear}", gear=all_of(effect.lose, words)))
    if does := what_it_does(effect, words):
        parts.append(for_a_time(does, None if effect.for_good else effect.lasts))
    if effect.times == MOST_TIMES:
        parts.append(Message("piling up each time"))
    elif effect.times > 1:
        parts.append(Message("piling up to {times} times", times=effect.times))
    return named(effect, parts, words)


def lasting_in_words(lasting: Lasting, words: Words) -> Message:
    """An effect as it now stands on a fighter: "poison (1 damage each exchange) · 1 exchange left"."""
    what = named(lasting.effect, what_it_does(lasting.effect, words, lasting.count), words)
    if lasting.count > 1:
        what = Message("{effect}, piled up {count} times", effect=what, count=lasting.count)
    return Message("{effect} · {time}", effect=what, time=time_left(lasting.left))


def time_left(exchanges: int | None) -> Message:
    if exchanges is None:
        return Message("for good")
    return counted("{count} exchange left", "{count} exchanges left", exchanges)


def what_it_does(effect: Effect, words: Words, count: int = 1) -> list[Message]:
    """With the numbers that it comes to once it has piled up `count` times."""
    does = _to_blows(effect, words, count)
    if effect.score and effect.pages:
        pages = any_of(map(str, effect.pages), {})
        does.append(Message("{amount} to wounds on page {pages}", amount=signed(effect.score * count), pages=pages))
    elif effect.score:
        does.append(Message("{amount} to every wound", amount=signed(effect.score * count)))
    if effect.only:
        does.append(Message("only {terms}", terms=any_of(effect.only, words)))
    if effect.no:
        does.append(Message("no {terms}", terms=any_of(effect.no, words)))
    if effect.damage:
        does.append(Message("{damage} damage each exchange", damage=effect.damage * count))
    return does


def _to_blows(effect: Effect, words: Words, count: int) -> list[Message]:
    amount = signed(effect.modifier * count)
    if effect.on:
        terms = any_of(effect.on, words)
        adds = Message("{amount} to blows with {terms}", amount=amount, terms=terms)
        doubles = Message("doubled damage with {terms}", terms=terms)
    else:
        adds, doubles = Message("{amount} to every blow", amount=amount), Message("doubled damage")
    return [part for part, is_there in ((adds, effect.modifier), (doubles, effect.double)) if is_there]


def for_a_time(does: list[Message], exchanges: int | None) -> Message:
    if exchanges is None:
        return Message("{does}, for the rest of the duel", does=does)
    if exchanges == 1:
        return Message("{does}, for the next exchange", does=does)
    return Message("{does}, for {number} exchanges", does=does, number=exchanges)


def named(effect: Effect, does: object, words: Words) -> Message:
    if effect.name:
        return Message("effect::{name} ({does})", name=word(effect.name, words), does=does)
    return Message("{does}", does=does)
