"""The words that a holder can tick when entering a printed page (duel-34)."""

from tachiai.games.gamebook.content.books.colours import USUAL_COLOURS
from tachiai.games.gamebook.content.fighters.standard import standard
from tachiai.games.gamebook.narration.words import word

COLOURS = {colour: word(colour, {}) for colour in USUAL_COLOURS}
GEAR = {gear: word(gear, {}) for gear in ("weapon", "shield")}


def usual_terms() -> dict[str, object]:
    moves = standard().moves
    kinds = [*(move.category for move in moves), *(tag for move in moves for tag in move.tags)]
    return {**COLOURS, **{kind: word(kind, standard().words) for kind in kinds}}
