"""A blow's working, in words."""

from tachiai.games.gamebook.rules.events import BlowExtras, BlowLanded
from tachiai.text import Message, Name, numeral, signed


def working_of(blow: BlowLanded, move: Name) -> Message:
    """Such as "7 damage = score 4 + Smash 3", or "13 damage = (score 4 + Smash 3) × 2 − guard 1"."""
    extras = blow.extras or BlowExtras()
    column = Message("{move} (second column)", move=move) if extras.is_second_column else move
    adjustments = (
        (Message("height"), blow.height),
        (Message("bonus"), blow.bonus),
        (Message("effects"), extras.lasting),
        (Message("weakness"), extras.weakness),
        (Message("boost"), extras.boost),
    )
    terms: list[tuple[object, int]] = [(column, blow.modifier), *(each for each in adjustments if each[1])]
    total, raw = Message("score {score}", score=numeral(blow.score)), blow.score
    for label, value in terms:
        total, raw = _plus(total, label, value), raw + value
    if extras.is_doubled:
        total, raw = Message("({sum}) × 2", sum=total), raw * 2
    if extras.guard:
        total, raw = _plus(total, Message("boost::guard"), -extras.guard), raw - extras.guard
    if raw < 0:
        return Message("0 damage, since {sum} = {raw}", sum=total, raw=signed(raw))
    return Message("{damage} damage = {sum}", damage=blow.damage, sum=total)


def _plus(total: Message, label: object, value: int) -> Message:
    return Message(
        "{sum} {sign} {label} {size}", sum=total, sign="−" if value < 0 else "+", label=label, size=abs(value)
    )
