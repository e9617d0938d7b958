"""What experience buys, in each edition. A `book` here has the values that the fighter started with."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import SetupError
from tachiai.games.gamebook.content.books.model import Book, Move, Number, Word
from tachiai.games.gamebook.rules.setup import Edition, Growth
from tachiai.text import Message

BODIES_FOR_A_LEVEL = 5


class Raise(Struct, frozen=True, omit_defaults=True):
    """A point on a move or on an attribute. In the new edition, with nothing left to raise, it is on neither."""

    move: Number | None = None
    attribute: Word | None = None


def grown(book: Book, growth: Growth) -> Book:
    moves = (_raised(move, growth.modifiers.get(move.page, 0)) for move in book.moves)
    attributes = {name: first + growth.attributes.get(name, 0) for name, first in book.attributes.items()}
    return replace(book, body=book.body + growth.body, moves=tuple(moves), attributes=attributes)


def _raised(move: Move, points: int) -> Move:
    """A raise counts in both columns (duel-38)."""
    column = move.without and replace(move.without, modifier=move.without.modifier + points)
    return replace(move, modifier=move.modifier + points, without=column)


def price(book: Book, edition: Edition, growth: Growth) -> int:
    """Five times maximum body in the new edition (duel-24), and maximum body in the old (duel-26)."""
    return (book.body + growth.body) * (BODIES_FOR_A_LEVEL if edition is Edition.NEW else 1)


def affordable_raises(book: Book, edition: Edition, growth: Growth) -> list[Raise]:
    if growth.experience < price(book, edition, growth):
        return []
    if edition is Edition.OLD:
        return [Raise(move) for move in lowest_moves(book, growth)]
    # Nothing passes twice its first value, so what starts at 0 or less never grows (duel-25).
    moves = [Raise(move.page) for move in book.moves if growth.modifiers.get(move.page, 0) < move.modifier]
    attributes = [
        Raise(None, name) for name, first in book.attributes.items() if growth.attributes.get(name, 0) < first
    ]
    return [*moves, *attributes] or [Raise()]


def lowest_moves(book: Book, growth: Growth) -> list[int]:
    """The moves that have been raised least. None is raised again until every other has been as often (duel-27)."""
    gains = {move.page: growth.modifiers.get(move.page, 0) for move in book.moves}
    least = min(gains.values())
    return [number for number, gain in gains.items() if gain == least]


def after_raise(book: Book, edition: Edition, growth: Growth, bought: Raise) -> Growth:
    """The growth after buying a raise. One that cannot be bought changes nothing."""
    if bought not in affordable_raises(book, edition, growth):
        return growth
    modifiers, attributes = dict(growth.modifiers), dict(growth.attributes)
    if bought.move:
        modifiers[bought.move] = modifiers.get(bought.move, 0) + 1
    if bought.attribute:
        attributes[bought.attribute] = attributes.get(bought.attribute, 0) + 1
    body = growth.body + 1 if edition is Edition.NEW else growth.body
    experience = growth.experience - price(book, edition, growth)
    return Growth(experience, body, dict(sorted(modifiers.items())), dict(sorted(attributes.items())))


def growth_after(book: Book, growth: Growth, moves: Iterable[int]) -> Growth:
    """The growth after the raises that were bought during a duel, in the old edition (duel-28)."""
    for move in moves:
        growth = after_raise(book, Edition.OLD, growth, Raise(move))
    return growth


def body_from_colours(book: Book, growth: Growth) -> int:
    """A point for each time that every move of a colour has gained one (duel-29)."""
    colours = {move.colour for move in book.moves}
    return sum(min(growth.modifiers.get(m.page, 0) for m in book.moves if m.colour == colour) for colour in colours)


def with_body_of_colours(book: Book, edition: Edition, growth: Growth) -> Growth:
    """The growth with the body that completed colours give, as at the end of a duel and between duels (duel-29)."""
    return replace(growth, body=body_from_colours(book, growth)) if edition is Edition.OLD else growth


def check_growth(book: Book, edition: Edition, growth: Growth, field: str) -> None:
    """Refuse growth that no career could have come to."""
    firsts = {move.page: move.modifier for move in book.moves}
    if not (growth.modifiers.keys() <= firsts.keys() and growth.attributes.keys() <= book.attributes.keys()):
        raise SetupError(Message("This growth names a move or an attribute that the book lacks."), field=field)
    if edition is Edition.NEW:
        gains = [(gain, firsts[move]) for move, gain in growth.modifiers.items()]
        gains += [(gain, book.attributes[name]) for name, gain in growth.attributes.items()]
        broken = {
            "duel-25": any(gain > max(0, first) for gain, first in gains),
            "duel-24": sum(gain for gain, _ in gains) > growth.body,
        }
    else:
        raised = [growth.modifiers.get(move, 0) for move in firsts]
        broken = {
            "duel-26": any(growth.attributes.values()),
            "duel-27": max(raised) - min(raised) > 1,
            "duel-29": growth.body > body_from_colours(book, growth),
        }
    if rule := next((rule for rule, is_broken in broken.items() if is_broken), None):
        raise SetupError(Message("The rules do not allow this growth."), field=field, rule=rule)
