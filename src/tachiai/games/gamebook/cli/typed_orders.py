"""What a player means by a line typed in the terminal."""

import re

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.games.gamebook.narration.move_names import full_name
from tachiai.games.gamebook.narration.words import word, worded
from tachiai.games.gamebook.rules.view import DuelView, FighterView
from tachiai.text import LANGUAGES, Message, render
from tachiai.text.spelling import fold, whole_number


def order_meant(typed: str, duel: DuelView) -> Data | None:
    """A move, or a move and a boost with + or a space between them. Either name may itself hold one of those."""
    own = duel.fighters[str(duel.seat)]
    if (move := _move_meant(typed, own)) is not None:
        return {"move": move}
    for gap in re.finditer(r"\s*\+\s*|\s+", typed):
        boost = _boost_meant(typed[gap.end() :], own)
        if boost and (move := _move_meant(typed[: gap.start()], own)) is not None:
            return {"move": move, "boost": boost}
    before, _, after = typed.rpartition("+")
    if after and _move_meant(before.strip(), own) is not None:
        raise OrderError(_no_such_boost(after.strip(), own))
    return None


def _no_such_boost(typed: str, own: FighterView) -> Message:
    if not own.boosts:
        return Message("{name} has no boosts.", name=own.name)
    return Message("“{typed}” is not one of the boosts: {boosts}.", typed=typed, boosts=worded(own.boosts, own.words))


def _boost_meant(typed: str, own: FighterView) -> str | None:
    return next((name for name in own.boosts if _spells(typed, name, word(name, own.words))), None)


def _move_meant(typed: str, own: FighterView) -> int | None:
    """The move whose number or name was typed. Of several with one name, the only legal one is meant."""
    number = whole_number(typed)
    if number is not None:
        return number if 0 <= number <= 999 else None
    sheet = own.sheet or ()
    moves = [line.move for line in sheet]
    names = {move.page: full_name(move, moves, own.words) for move in moves}
    named = [line for line in sheet if _spells(typed, line.move.name, names[line.move.page])]
    legal = [line.move.page for line in named if line.bar is None]
    if len(legal) > 1:
        each = [Message("{move} ({number})", move=names[page], number=page) for page in legal]
        raise OrderError(Message("Several moves have that name: {moves}. Type its number.", moves=each))
    return next(iter(legal or [line.move.page for line in named]), None)


def _spells(typed: str, *names: object) -> bool:
    return any(typed == fold(render(name, language)) for name in names for language in LANGUAGES)
