"""Where two moves put a fighter, and roughly what that costs in points of body."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.bots.search.setback import Shape
from tachiai.games.gamebook.content.books.model import Book, Effect, Page
from tachiai.games.gamebook.rules.damage import weakness_of
from tachiai.games.gamebook.rules.lasting import begun, inflicted, of_a_critical
from tachiai.games.gamebook.rules.legality import gear_lost_after, taken_by_criticals
from tachiai.games.gamebook.rules.state import shared
from tachiai.games.gamebook.rules.turning import Mover, final_pages, is_met
from tachiai.games.gamebook.solver.book_pair import in_order


class Landing(Struct, frozen=True, gc=False, cache_hash=True):
    """A fighter's final page, with whatever the two pages' conditions have let happen to them."""

    page: int
    is_met: bool
    is_doubled: bool
    recoil: int
    effects: tuple[Effect, ...]


class Blow(Struct, frozen=True, gc=False, cache_hash=True):
    """What a move brings to any score that it meets."""

    strength: int
    is_doubled: bool


def landings_of(one: Mover, other: Mover) -> tuple[Landing, Landing]:
    first, second = final_pages(one, other, [])
    return _landing(one, first, other, second), _landing(other, second, one, first)


def _landing(own: Mover, number: int, opponent: Mover, their_number: int) -> Landing:
    page, theirs = own.book.pages[number], opponent.book.pages[their_number]
    holds, theirs_holds = is_met(page, own, opponent), is_met(theirs, opponent, own)
    hits, is_hit = theirs.score is not None, page.score is not None
    effects = []
    if page.effect and holds and (hits or not page.effect.if_hit):
        effects.append(page.effect)
    if theirs.inflict and theirs_holds and (is_hit or not theirs.inflict.if_hit):
        effects.append(inflicted(theirs.inflict, opponent.book, own.book))
    recoil = own.move.recoil + (page.recoil if holds else 0) if hits else 0
    return shared(Landing(number, holds, theirs.double and theirs_holds, recoil, tuple(effects)))


def harm_of(
    book: Book, setback: Callable[[Shape], float], shape: Shape, landing: Landing, blow: Blow | None, guard: int
) -> float:
    """There is no blow from an opponent who aims at someone else (duel-31)."""
    page, damage = book.pages[landing.page], 0
    if blow and page.score is not None:
        dealt = page.score + blow.strength + weakness_of(shape.effects, landing.page)
        damage = max(0, dealt * (2 if blow.is_doubled or landing.is_doubled else 1) - guard)
    wounds = min(max(0, damage + landing.recoil - page.heal), book.body)
    if not (page.lose or page.regain or page.gain or page.critical or landing.effects):
        return wounds
    return wounds + setback(_shape_after(book, shape, landing, damage)) - setback(shape)


def _shape_after(book: Book, shape: Shape, landing: Landing, damage: int) -> Shape:
    page, onsets = book.pages[landing.page], list(landing.effects)
    if page.critical and damage >= page.critical.at and landing.page not in shape.criticals:
        shape = replace(shape, criticals=tuple(sorted((*shape.criticals, landing.page))))
        onsets += [of_a_critical(page.critical)] if page.critical.modifier else []
    losing = page.lose + tuple(gear for effect in onsets for gear in effect.lose)
    lost = set(gear_lost_after(Page("", lose=losing, regain=page.regain), shape.lost))
    lost |= taken_by_criticals(book, shape.criticals)
    gains, effects = page.gain if landing.is_met else {}, shape.effects
    attributes = (
        (name, min(max(left + gains.get(name, 0), 0), book.attributes[name])) for name, left in shape.attributes
    )
    for effect in onsets:
        effects = begun(effects, effect) if effect.stays else effects
    return Shape(tuple(sorted(lost)), tuple(attributes), shape.criticals, in_order(effects))
