"""How a sentence refers to the characters that a skill concerns."""

from collections.abc import Mapping
from typing import NamedTuple

from tachiai.games.dream.content.formulas import Who
from tachiai.games.dream.content.skills import Whose
from tachiai.text import Message, Name


class Party(NamedTuple):
    name: Message
    possessive: Message

    def own(self, thing: object) -> Message:
        return Message("owned::{whose} {thing}", whose=self.possessive, thing=thing)


YOU = Party(Message("party::you"), Message("party::your"))
THE_USER = Party(Message("party::the user"), Message("party::the user's"))
THE_TARGET = Party(Message("party::the target"), Message("party::the target's"))
EACH_TARGET = Party(Message("party::each target"), Message("party::each target's"))
THE_OPPONENT = Party(Message("party::the opponent"), Message("party::the opponent's"))
"""The target of a passive or a condition: the other one in the check or the blow."""
THE_BEARER = Party(Message("party::the bearer"), Message("party::the bearer's"))

ONE_OF: dict[Whose, Party] = {
    "self": YOU,
    "ally": Party(Message("party::an ally"), Message("party::an ally's")),
    "other": Party(Message("party::another ally"), Message("party::another ally's")),
    "enemy": Party(Message("party::an enemy"), Message("party::an enemy's")),
    "anyone": Party(Message("party::anyone"), Message("party::anyone's")),
}
ALL_OF: dict[Whose, Party] = {
    "self": YOU,
    "ally": Party(Message("party::every ally"), Message("party::every ally's")),
    "other": Party(Message("party::every other ally"), Message("party::every other ally's")),
    "enemy": Party(Message("party::every enemy"), Message("party::every enemy's")),
    "anyone": Party(Message("party::everyone"), Message("party::everyone's")),
}


class Roles(NamedTuple):
    """What `self`, `target` and `damage` mean in one part of a skill, and what it interrupts."""

    user: Party = YOU
    target: Party = THE_TARGET
    damage: Message = Message("formula::that damage")
    answered: Message = Message("answered::that check")
    checked: Message = answered
    """Of what it interrupts, that which has a check."""
    npcs: Mapping[str, Name] = {}
    """The names of those that it summons, where it has their IDs."""

    def party(self, who: Who) -> Party:
        return self.user if who == "self" else self.target
