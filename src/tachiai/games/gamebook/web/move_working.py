"""The number on a move of the sheet, taken apart, and what a boost would make of it."""

from dataclasses import dataclass

from tachiai.games.gamebook.content.books.model import Boost
from tachiai.games.gamebook.narration.boosts import points_in_words, what_it_buys
from tachiai.games.gamebook.narration.words import Words, reason_for, word
from tachiai.games.gamebook.rules.view import SheetLine
from tachiai.text import Message, signed


def total_of(line: SheetLine) -> str:
    """Such as "+3", or "+3 ×2" for a doubled blow."""
    return signed(line.total) + (" ×2" if line.is_doubled else "")


def working(line: SheetLine) -> list[Message]:
    """What makes up the number on a move, where it is more than the modifier, and what else comes of a hit."""
    added = {Message("height"): line.height, Message("bonus"): line.bonus, Message("effects"): line.lasting}
    parts = {label: amount for label, amount in added.items() if amount}
    if line.is_second_column:
        parts = {Message("second column"): line.modifier} | parts
    elif parts and line.modifier:
        parts = {Message("modifier"): line.modifier} | parts
    shown = [Message("{label} {amount}", label=label, amount=signed(amount)) for label, amount in parts.items()]
    if line.is_doubled:
        shown.append(Message("doubled damage"))
    if line.move.recoil:
        shown.append(Message("recoil {damage}", damage=line.move.recoil))
    return shown


@dataclass(frozen=True)
class Combination:
    """A move with one boost, or with none."""

    boost: str
    """Empty for none."""
    is_possible: bool
    text: Message


def combinations(line: SheetLine, boosts: dict[str, Boost], words: Words) -> list[Combination]:
    """What there is to say of the move with each boost. Without one, a legal move needs no words."""
    found = [_with_boost(line, name, boost, words) for name, boost in boosts.items()]
    if line.bar:
        freeing = [word(name, words) for name in line.boosts]
        text = Message("{reason}. It needs a boost: {boosts}.", reason=reason_for(line.bar, words), boosts=freeing)
        found.append(Combination("", False, text))
    return found


def _with_boost(line: SheetLine, name: str, boost: Boost, words: Words) -> Combination:
    names = {"boost": word(name, words), "move": line.move.name}
    if name in line.boosts:
        does = what_it_buys(Boost({}, boost.modifier, boost.guard, boost.frees), words)
        cost = points_in_words(boost.costs, words)
        return Combination(
            name, True, Message("{name}: {does}. Costs {cost}.", name=names["boost"], does=does, cost=cost)
        )
    if line.bar and not boost.frees:
        return Combination(name, False, Message("{boost} does not free {move}.", **names))
    if not boost.goes_with(line.move):
        return Combination(name, False, Message("{boost} does not go with {move}.", **names))
    return Combination(name, False, Message("There are too few points for {move} with {boost}.", **names))
