"""What an effect does to a number: its `to`, `percent`, `add` and `roll`, in the order in which they apply."""

from collections.abc import Iterator

from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.narration.skill_sentences.formulas import Amount, amount, quantity
from tachiai.games.dream.narration.skill_sentences.parties import Roles
from tachiai.games.dream.narration.skill_sentences.prose import in_turn
from tachiai.text import Message

IT = Message("number::it")
MISSING = Amount("?", is_loss=False)
"""Of a draft's effect that has no number yet."""


def added(effect: Effect, roles: Roles) -> list[Amount]:
    return [amount(value, roles) for value in (effect.add, effect.roll) if value]


def change_of(what: Message, effect: Effect, roles: Roles) -> Message:
    return in_turn(_steps(what, effect, roles))


def _steps(what: Message, effect: Effect, roles: Roles) -> Iterator[Message]:
    if effect.to is not None:
        yield Message("set {what} to {value}", what=what, value=quantity(effect.to, roles))
        what = IT
    if effect.percent is not None:
        yield _share(what, effect.percent, effect.round_up)
        what = IT
    for size, is_loss in added(effect, roles) or ([] if what is IT else [MISSING]):
        if is_loss:
            yield Message("lower {what} by {amount}", what=what, amount=size)
        else:
            yield Message("raise {what} by {amount}", what=what, amount=size)
        what = IT


def _share(what: Message, percent: int, round_up: bool) -> Message:
    if percent == 200:
        return Message("double {what}", what=what)
    if percent == 50:
        share = Message("halve {what}", what=what)
    else:
        share = Message("take {what} to {percent}%", what=what, percent=percent)
    if percent % 100 == 0:
        return share
    return Message("{share}, rounding up", share=share) if round_up else Message("{share}, rounding down", share=share)
