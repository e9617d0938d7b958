"""What anyone may know of a setup, and so what joining agrees to: growth above all (duel-22)."""

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.gamebook.narration.words import EDITION_NAMES, word
from tachiai.games.gamebook.rules.closed_books import move_name, readable_words
from tachiai.games.gamebook.rules.setup import Entrant, Growth, Setup
from tachiai.text import Message, signed


def terms_of(setup: Setup) -> Data:
    fighters = {entrant.seat: _terms_of(entrant) for entrant in setup.fighters}
    return {"edition": setup.edition.value, "limit": setup.limit, "fighters": fighters}


def _terms_of(entrant: Entrant) -> Data:
    book = entrant.book
    plain = {"name": entrant.name, "bundled": entrant.bundled, "body": book.body, "height": book.height}
    more = {"team": entrant.team, "holder": entrant.holder, "career": as_data(entrant.career)}
    return plain | {key: value for key, value in more.items() if value is not None}


def terms_in_words(setup: Setup) -> list[Message]:
    lines = [line for entrant in setup.fighters for line in _of_a_fighter(setup, entrant)]
    if not setup.is_one_on_one:
        lines.append(_sides(setup))
    return [*lines, EDITION_NAMES[setup.edition], Message("A draw after {limit} exchanges", limit=setup.limit)]


def _of_a_fighter(setup: Setup, entrant: Entrant) -> list[Message]:
    name, book = setup.name_of(entrant.seat), entrant.book
    lines = [Message("{name}: body {body}, height {height}", name=name, body=book.body, height=book.height)]
    if book.attacks > 1 and not setup.is_one_on_one:
        lines.append(Message("{name} can damage {number} opponents at once", name=name, number=book.attacks))
    if career := entrant.career:
        lines.append(
            Message(
                "{name} ({book}) has a career. Growth: {growth}. Unspent experience: {experience}",
                name=name,
                book=book.name,
                growth=_growth_in_words(entrant, career.growth) or Message("growth::none"),
                experience=career.growth.experience,
            )
        )
    if entrant.holder:
        holder = setup.name_of(entrant.holder)
        lines.append(Message("{name} is a printed book, which {holder} reads out", name=name, holder=holder))
    return lines


def _growth_in_words(entrant: Entrant, growth: Growth) -> list[Message]:
    words = readable_words(entrant, viewer=None)
    gains: list[tuple[object, int]] = [(Message("maximum body"), growth.body)]
    gains += [(move_name(entrant, number, viewer=None), gain) for number, gain in sorted(growth.modifiers.items())]
    gains += [(word(name, words), gain) for name, gain in sorted(growth.attributes.items())]
    return [Message("{what} {gain}", what=what, gain=signed(gain)) for what, gain in gains if gain]


def _sides(setup: Setup) -> Message:
    teams = dict.fromkeys(setup.teams.values())
    if len(teams) == len(setup.fighters):
        return Message("All against all")
    sides: object
    sides, *others = ([setup.name_of(seat) for seat in team] for team in teams)
    for other in others:
        sides = Message("{side} against {other}", side=sides, other=other)
    return Message("Teams: {sides}", sides=sides)
