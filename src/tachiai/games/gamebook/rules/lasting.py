"""Effects that stay on a fighter: how they begin, pile up and end (duel-37)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.gear import gear_called, terms_for
from tachiai.games.gamebook.content.books.model import MOST_TIMES, Book, Critical, Effect
from tachiai.games.gamebook.rules.events import EffectBegan, EffectEnded
from tachiai.games.gamebook.rules.state import Lasting

Effects = tuple[Lasting, ...]


class Onset(Struct, frozen=True, gc=False):
    """An effect that a page starts on a fighter (duel-37)."""

    effect: Effect
    by: str
    page: int
    """In the book of `by`."""


def inflicted(effect: Effect, book: Book, victim: Book) -> Effect:
    """An effect from a page of `book`, in the words of its victim's book."""
    on, only, no = (terms_for(victim, book, terms) for terms in (effect.on, effect.only, effect.no))
    lose = tuple(gear for word in effect.lose if (gear := gear_called(victim, word)))
    return replace(effect, on=on, only=only, no=no, lose=lose)


def of_a_critical(critical: Critical) -> Effect:
    """Each page's critical comes once, so those of several pages always add up (duel-35)."""
    return Effect(modifier=critical.modifier, on=critical.on, for_good=True, times=MOST_TIMES)


def begun(effects: Effects, effect: Effect, by: str | None = None) -> Effects:
    """The effects with this one last. If it is there already, its time starts again and it piles up to its `times`."""
    effect = replace(effect, if_hit=False, lose=())
    count = min(1 + sum(each.count for each in effects if each.effect == effect), effect.times)
    others = (each for each in effects if each.effect != effect)
    return (*others, Lasting(effect, None if effect.for_good else effect.lasts, count, by))


def an_exchange_later(seat: str, before: Effects, onsets: Iterable[Onset], log: list[Event]) -> Effects:
    """The effects that hold in the next exchange. One that begins again in its last exchange never ends."""
    effects = tuple(replace(each, left=each.left - 1) if each.left else each for each in before)
    for onset in onsets:
        if onset.effect.stays:
            effects = begun(effects, onset.effect, None if onset.by == seat else onset.by)
            log.append(EffectBegan(seat, onset.by, onset.page, effects[-1].effect, effects[-1].count))
    log += (EffectEnded(seat, each.effect) for each in effects if each.left == 0)
    return tuple(each for each in effects if each.left != 0)
