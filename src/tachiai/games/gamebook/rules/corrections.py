"""What a correction can change in a duel (table-3)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Event, Viewer
from tachiai.core.protocol import Adjustable
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.narration.words import word
from tachiai.games.gamebook.rules import amending_effects
from tachiai.games.gamebook.rules.cache import as_it_stands
from tachiai.games.gamebook.rules.closed_books import pages_by_title, readable_words
from tachiai.games.gamebook.rules.dead_ends import refuse_dead_ends
from tachiai.games.gamebook.rules.events import DuelResumed
from tachiai.games.gamebook.rules.legality import range_between
from tachiai.games.gamebook.rules.notes.checks import amendable_gear
from tachiai.games.gamebook.rules.paper import mistakes
from tachiai.games.gamebook.rules.result import ended, judged, without_the_fallen
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Fighter, present
from tachiai.text import Message

LOWEST_BODY = -999
HELD_OR_LOST = {1: Message("gear::held"), 0: Message("gear::lost")}
MAY_ESCAPE = {1: Message("escape::allowed"), 0: Message("escape::not allowed")}


def adjustables(setup: Setup, duel: Duel, viewer: Viewer) -> dict[str, Adjustable]:
    found = dict(each for seat in setup.entrants for each in _of_a_fighter(setup, duel, seat, viewer))
    return found | mistakes.adjustables(setup, duel, viewer)


def _of_a_fighter(setup: Setup, duel: Duel, seat: str, viewer: Viewer) -> Iterator[tuple[str, Adjustable]]:
    entrant, fighter, name = setup.entrants[seat], duel.fighters[seat], setup.name_of(seat)
    book, pages = entrant.book, pages_by_title(entrant, viewer)
    words = readable_words(entrant, viewer)
    yield f"{seat}.body", Adjustable(Message("{name}: body", name=name), fighter.body, (LOWEST_BODY, book.body))
    for facing in fighter.facings:
        facing_whom = Message("{name}, facing {other}", name=name, other=setup.name_of(facing.opponent))
        label = Message("{name}: page", name=name if setup.is_one_on_one else facing_whom)
        yield _key(setup, seat, "page", facing.opponent), Adjustable(label, facing.page, choices=pages)
    for gear in amendable_gear(book, fighter):
        label = Message("{name}: {thing}", name=name, thing=word(gear, words))
        yield f"{seat}.gear.{gear}", Adjustable(label, int(gear not in fighter.lost), choices=HELD_OR_LOST)
    for attribute, value in fighter.attributes:
        label = Message("{name}: {thing}", name=name, thing=word(attribute, words))
        yield f"{seat}.attribute.{attribute}", Adjustable(label, value, (0, book.attributes[attribute]))
    yield from amending_effects.adjustables(setup, seat, fighter.effects, viewer)
    may_escape = all(facing.may_escape for facing in fighter.facings)
    yield f"{seat}.escape", Adjustable(Message("{name}: escape", name=name), int(may_escape), choices=MAY_ESCAPE)


def _key(setup: Setup, seat: str, thing: str, opponent: str) -> str:
    return f"{seat}.{thing}" if setup.is_one_on_one else f"{seat}.{thing}.{opponent}"


def amended(setup: Setup, duel: Duel, changes: Mapping[str, int], log: list[Event]) -> Duel:
    seen, duel = duel.fighters, mistakes.amended(setup, duel, changes)
    fighters = {}
    for seat, fighter in duel.fighters.items():
        effects = amending_effects.amended(seat, seen[seat].effects, fighter.effects, changes, log)
        fighters[seat] = replace(_amended(setup, seat, fighter, changes), effects=effects)
    # Entering an exchange again undoes what its notes did.
    notes = (replace(each, exchange=None) if (each.exchange or 0) > duel.exchanges else each for each in duel.notes)
    return judged_again(setup, replace(duel, notes=tuple(notes)), fighters, log)


def _amended(setup: Setup, seat: str, fighter: Fighter, changes: Mapping[str, int]) -> Fighter:
    body, gear = changes.get(f"{seat}.body", fighter.body), amendable_gear(setup.entrants[seat].book, fighter)
    facings = (
        replace(
            facing,
            page=changes.get(_key(setup, seat, "page", facing.opponent), facing.page),
            may_escape=bool(changes.get(f"{seat}.escape", facing.may_escape)),
        )
        for facing in fighter.facings
    )
    return replace(
        fighter,
        body=body,
        facings=tuple(facings),
        lost=tuple(each for each in gear if not changes.get(f"{seat}.gear.{each}", each not in fighter.lost)),
        attributes=tuple((name, changes.get(f"{seat}.attribute.{name}", left)) for name, left in fighter.attributes),
        damage_taken=max(0, fighter.damage_taken + fighter.body - body),
    )


def refitted(setup: Setup, previous: Setup, duel: Duel, log: list[Event]) -> Duel:
    """The duel with corrected books. Each fighter has still taken the same wounds and spent the same points."""
    if setup.opponents != previous.opponents:
        raise OrderError(Message("The teams cannot change once the fight has begun."), field="setup", rule="duel-30")
    before, duel = as_it_stands(previous, duel), mistakes.refitted(setup, previous, duel)
    now = as_it_stands(setup, duel)
    fighters = {
        seat: _refitted(entrant.book, before.entrants[seat].book, duel.fighters[seat])
        for seat, entrant in now.entrants.items()
    }
    return judged_again(now, duel, fighters, log)


def _refitted(book: Book, previous: Book, fighter: Fighter) -> Fighter:
    lingering = (page for facing in fighter.facings for page, _ in facing.lingering)
    for page in (*(facing.page for facing in fighter.facings), *lingering, *fighter.criticals):
        if page not in book.pages:
            raise OrderError(Message("{book} has no page {page}.", book=book.name, page=page), field="setup")
    spent = {name: previous.attributes[name] - left for name, left in fighter.attributes}
    attributes = tuple((name, max(0, full - spent.get(name, 0))) for name, full in sorted(book.attributes.items()))
    return replace(fighter, body=fighter.body + book.body - previous.body, attributes=attributes)


def judged_again(setup: Setup, before: Duel, fighters: dict[str, Fighter], log: list[Event]) -> Duel:
    """The duel with these fighters, with its falls, ranges and ending worked out afresh."""
    # No number undoes an escape, a resignation or an agreement: that takes going back.
    departures = [each for each in before.departures if each.reason != "fall" or fighters[each.seat].body <= 0]
    # The latest falls are judged afresh, together with any that the correction brings.
    while departures and departures[-1].reason == "fall" and departures[-1].exchange >= before.exchanges:
        departures.pop()
    duel = replace(before, fighters=fighters, departures=tuple(departures), draw_offers=(), ending=None)
    duel = without_the_fallen(setup, _with_ranges(setup, before, duel), log)
    if not duel.ending and before.ending and before.ending.reason == "agreement":
        return ended(setup, duel, "agreement", (), log)
    duel = duel if duel.ending else judged(setup, duel, log)
    if not duel.ending:
        refuse_dead_ends(setup, duel)
        log += [DuelResumed()] if before.ending else []
    return mistakes.fit_for(duel, present(setup, duel.departures))


def _with_ranges(setup: Setup, before: Duel, duel: Duel) -> Duel:
    """Work out each range from the pages, except at the opening. Whoever comes back is faced from page 57."""
    fighters, fighting = dict(duel.fighters), present(setup, duel.departures)
    for seat in fighting:
        facings = []
        for opponent in (each for each in setup.opponents[seat] if each in fighting):
            sides = ((seat, opponent), (opponent, seat))
            now, then = ([state.fighters[one].toward(other).page for one, other in sides] for state in (duel, before))
            facing = duel.fighters[seat].toward(opponent)
            if duel.exchanges or now != then:
                pages = setup.entrants[seat].book.pages[now[0]], setup.entrants[opponent].book.pages[now[1]]
                facing = replace(facing, range=range_between(*pages))
            facings.append(facing)
        fighters[seat] = replace(fighters[seat], facings=tuple(facings) or fighters[seat].facings)
    return replace(duel, fighters=fighters)
