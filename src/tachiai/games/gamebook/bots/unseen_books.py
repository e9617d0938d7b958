"""The books as a view alone suggests them, for a bot that was not given the real ones."""

from msgspec.structs import replace

from tachiai.games.gamebook.bots.search.guesswork import STANDARD_FIGHTER
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.view import DuelView, FighterView


def setup_expected(duel: DuelView) -> Setup:
    return Setup(duel.edition, duel.limit, tuple(_entrant_expected(*each) for each in duel.fighters.items()))


def _entrant_expected(seat: str, fighter: FighterView) -> Entrant:
    """The bundled book, or else the standard one, with all that the view shows of the real one."""
    book = bundled_book(fighter.bundled if fighter.bundled in BUNDLED else STANDARD_FIGHTER)
    shown = [(fighter.page, fighter.comment), *((each.page, each.comment) for each in fighter.facings.values())]
    shown += zip((number for number, _ in fighter.lingering_for), fighter.lingering, strict=True)
    unseen = dict.fromkeys(fighter.criticals, book.pages[OPENING_PAGE])
    book = replace(
        book,
        body=fighter.max_body,
        height=fighter.height,
        attributes={name: max(left, book.attributes.get(name, 0)) for name, left in fighter.attributes.items()},
        boosts=fighter.boosts,
        moves=tuple(line.move for line in fighter.sheet) if fighter.sheet else book.moves,
        pages=unseen | book.pages | {number: page for number, page in shown if page},
    )
    return Entrant(seat, book)
