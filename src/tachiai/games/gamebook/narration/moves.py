"""What a move does besides adding its modifier, in words."""

from tachiai.games.gamebook.content.books.model import Move, SecondColumn
from tachiai.games.gamebook.narration.words import Words, all_of, any_of
from tachiai.text import Message, signed


def rules_of_move(move: Move, words: Words) -> list[Message]:
    """A sentence each for its second column, doubling and recoil (duel-38, duel-41, duel-42)."""
    lines = [second_column_in_words(move.without, words)] if move.without else []
    return lines + doubling_and_recoil(move.double, move.recoil)


def second_column_in_words(column: SecondColumn, words: Words) -> Message:
    """Such as "Without the weapon: −1, needs the dagger."."""
    parts: list[object] = [signed(column.modifier)]
    if column.double:
        parts.append(Message("doubled damage"))
    if column.needs:
        parts.append(Message("needs the {gear}", gear=all_of(column.needs, words)))
    return Message("Without the {gear}: {parts}.", gear=any_of(column.gear, words), parts=parts)


def doubling_and_recoil(is_doubled: bool, recoil: int) -> list[Message]:
    lines = [Message("The blow's damage is doubled.")] if is_doubled else []
    if recoil:
        lines.append(Message("Recoil of {damage} if the blow lands.", damage=recoil))
    return lines
