"""Duels whose values can be worked out by hand."""

from tachiai.games.gamebook.rules.setup_validation import checked_setup
from tachiai.games.gamebook.solver.book_pair import BookPair
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, STANCE, WAIT, fighter, setup_of

HURT = 35
AT_RANGE = (CHARGE, WAIT, LUNGE)


def hurt_when(*cells, body=1, **page):
    """A fighter who never closes, and loses 1 in these cells of (the opponent's move, the fighter's own)."""
    pages = {HURT: {"range": "extended", "score": 1, **page}}
    return fighter(body=body, pages=pages, when=dict.fromkeys(AT_RANGE, STANCE) | dict.fromkeys(cells, HURT))


def pairing_of(a, b, **options):
    return BookPair.of(checked_setup(setup_of(a, b, **options), None))


def hunt(body=1):
    """Ann hurts Bob by picking the move that he does, and cannot be hurt. At body 1, v = 1/3 + 2/3 * discount * v."""
    return hurt_when(body=body), hurt_when(*((move, move) for move in AT_RANGE), body=body)


def standoff():
    """Waiting is safe, and hurts whoever does anything else."""
    book = hurt_when((LUNGE, CHARGE), (LUNGE, LUNGE), (WAIT, LUNGE), (WAIT, CHARGE), body=1)
    return book, book
