"""Refusing a change that a fighter's book has no place for (duel-36)."""

from collections.abc import Collection, Iterable

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.gear import gear_of
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.narration.words import all_of
from tachiai.games.gamebook.rules.legality import taken_by_criticals
from tachiai.games.gamebook.rules.notes.changes import AgreedEffect, Change
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Fighter, present
from tachiai.text import Message

MOST_EFFECTS = 30


def refusal(message: Message, field: str = "changes") -> OrderError:
    return OrderError(message, field=f"by_hand.{field}", rule="duel-36")


def amendable_gear(book: Book, fighter: Fighter) -> list[str]:
    return sorted(gear_of(book).difference(book.attributes).union(fighter.lost))


def kinds_of_move(book: Book) -> list[str]:
    """The colours, and then the categories and tags."""
    kinds = (kind for move in book.moves for kind in (move.category, *move.tags))
    return list(dict.fromkeys([*(move.colour for move in book.moves), *kinds]))


def check_change(setup: Setup, duel: Duel, seat: str, change: Change) -> None:
    book, fighter, name = setup.entrants[seat].book, duel.fighters[seat], setup.name_of(seat)
    if change.body < 0 and not duel.ending and seat not in present(setup, duel.departures):
        # Such a player is no longer asked for consent (table-14).
        raise refusal(Message("{name} has left the fight, and can be hurt no more.", name=name))
    gear = amendable_gear(book, fighter)
    _require((*change.lose, *change.regain), gear, name)
    _require(change.points, book.attributes, name)
    if not set(change.lose).isdisjoint(change.regain):
        raise refusal(Message("{name} cannot both lose a thing and get it back.", name=name))
    if gone := sorted(taken_by_criticals(book, fighter.criticals).intersection(change.regain)):
        message = Message(
            "A critical has taken the {gear} of {name} for good.", gear=all_of(gone, book.words), name=name
        )
        raise refusal(message)
    for opponent, page in change.pages.items():
        if page not in book.pages:
            raise refusal(Message("{book} has no page {page}.", book=book.name, page=page))
        if all(facing.opponent != opponent for facing in fighter.facings):
            raise refusal(Message("{name} is not facing that opponent.", name=name))
    if effect := change.effect:
        terms = [*kinds_of_move(book), *(str(move.page) for move in book.moves)]
        _require((*effect.only, *effect.no), terms, name)
        _require(effect.on, [*terms, *gear_of(book)], name)
        _check_effect(effect, name)


def check_count_of_effects(setup: Setup, seat: str, before: Fighter, after: Fighter) -> None:
    """A book has only so many effects, but players could agree on new ones without end."""
    if len(after.effects) > max(len(before.effects), MOST_EFFECTS):
        name, count = setup.name_of(seat), len(before.effects)
        raise refusal(Message("{name} has {count} effects already. End one to add another.", name=name, count=count))


def _require(words: Iterable[str], known: Collection[str], name: object) -> None:
    if unknown := [word for word in words if word not in known]:
        raise refusal(Message("The book of {name} has no such thing: {words}.", name=name, words=unknown))


def _check_effect(effect: AgreedEffect, name: object) -> None:
    adds_to_blows = effect.modifier or effect.double
    if effect.on and not adds_to_blows:
        raise refusal(Message("Say what the effect on {name} adds to the moves that are ticked.", name=name))
    if not (adds_to_blows or effect.score or effect.only or effect.no or effect.damage):
        raise refusal(Message("Say what the effect on {name} does, as well as how long it lasts.", name=name))
