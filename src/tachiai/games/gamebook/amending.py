"""What a correction can change in a duel (table-3)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Event
from tachiai.core.protocol import Adjustable
from tachiai.games.gamebook.books.model import Book
from tachiai.games.gamebook.dead_ends import refuse_dead_ends
from tachiai.games.gamebook.ending import ended, judged
from tachiai.games.gamebook.events import DuelResumed
from tachiai.games.gamebook.legality import range_between
from tachiai.games.gamebook.setup import Entrant, Setup
from tachiai.games.gamebook.state import Duel, Fighter
from tachiai.games.gamebook.wording import word
from tachiai.text import Message

LOWEST_BODY = -999
HELD_OR_LOST = {1: Message("gear::held"), 0: Message("gear::lost")}
MAY_ESCAPE = {1: Message("escape::allowed"), 0: Message("escape::not allowed")}


def gear_of(book: Book, fighter: Fighter) -> list[str]:
    needed = (gear for move in book.moves for gear in move.needs)
    return sorted({*needed, *fighter.lost})


def adjustables(setup: Setup, duel: Duel) -> dict[str, Adjustable]:
    found = {}
    for entrant, fighter in zip(setup.fighters, duel.fighters, strict=True):
        seat, book, name = entrant.seat, entrant.book, setup.name_of(entrant.seat)
        pages = {
            number: Message("{number} {title}", number=number, title=page.title)
            for number, page in sorted(book.pages.items())
        }
        found[f"{seat}.body"] = Adjustable(Message("{name}: body", name=name), fighter.body, (LOWEST_BODY, book.body))
        found[f"{seat}.page"] = Adjustable(Message("{name}: page", name=name), fighter.page, choices=pages)
        for gear in gear_of(book, fighter):
            label = Message("{name}: {thing}", name=name, thing=word(gear, book.words))
            found[f"{seat}.gear.{gear}"] = Adjustable(label, int(gear not in fighter.lost), choices=HELD_OR_LOST)
        for attribute, value in fighter.attributes:
            label = Message("{name}: {thing}", name=name, thing=word(attribute, book.words))
            found[f"{seat}.attribute.{attribute}"] = Adjustable(label, value, (0, book.attributes[attribute]))
        label = Message("{name}: escape", name=name)
        found[f"{seat}.escape"] = Adjustable(label, int(fighter.may_escape), choices=MAY_ESCAPE)
    return found


def amended(setup: Setup, duel: Duel, changes: Mapping[str, int], log: list[Event]) -> Duel:
    values = {key: adjustable.value for key, adjustable in adjustables(setup, duel).items()} | dict(changes)
    first, second = (_amended(*pair, values) for pair in zip(setup.fighters, duel.fighters, strict=True))
    return _judged_again(setup, duel, (first, second), log)


def _amended(entrant: Entrant, fighter: Fighter, values: Mapping[str, int]) -> Fighter:
    seat = entrant.seat
    body = values[f"{seat}.body"]
    return replace(
        fighter,
        body=body,
        damage_taken=max(0, fighter.damage_taken + fighter.body - body),
        page=values[f"{seat}.page"],
        lost=tuple(gear for gear in gear_of(entrant.book, fighter) if not values[f"{seat}.gear.{gear}"]),
        attributes=tuple((name, values[f"{seat}.attribute.{name}"]) for name, _ in fighter.attributes),
        may_escape=bool(values[f"{seat}.escape"]),
    )


def refitted(setup: Setup, previous: Setup, duel: Duel, log: list[Event]) -> Duel:
    """With a corrected book, a fighter has still taken the same wounds and spent the same points."""
    books = zip(setup.fighters, previous.fighters, duel.fighters, strict=True)
    first, second = (_refitted(new.book, old.book, fighter) for new, old, fighter in books)
    return _judged_again(setup, duel, (first, second), log)


def _refitted(book: Book, previous: Book, fighter: Fighter) -> Fighter:
    if fighter.page not in book.pages:
        raise OrderError(Message("{book} has no page {page}.", book=book.name, page=fighter.page), field="setup")
    spent = {name: previous.attributes[name] - left for name, left in fighter.attributes}
    attributes = tuple((name, max(0, full - spent.get(name, 0))) for name, full in sorted(book.attributes.items()))
    return replace(fighter, body=fighter.body + book.body - previous.body, attributes=attributes)


def _judged_again(setup: Setup, before: Duel, fighters: tuple[Fighter, Fighter], log: list[Event]) -> Duel:
    pairs = [(entrant.book, fighter) for entrant, fighter in zip(setup.fighters, fighters, strict=True)]
    untouched_opening = before.exchanges == 0 and [f.page for f in fighters] == [f.page for f in before.fighters]
    at_range = before.range if untouched_opening else range_between(*(book.pages[f.page] for book, f in pairs))
    duel = judged(setup, Duel(before.exchanges, at_range, fighters), log)
    if duel.ending:
        return duel
    if (ending := before.ending) and ending.reason not in ("fall", "limit"):
        # No number undoes an escape, a resignation or an agreement: that takes going back.
        losers = [seat for seat in ending.fates if seat not in ending.winners and ending.reason != "agreement"]
        return ended(setup, duel, ending.reason, losers, log)
    refuse_dead_ends(setup, duel)
    if ending:
        log.append(DuelResumed())
    return duel
