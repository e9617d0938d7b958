"""Which effects work where, and what each takes (dream-22)."""

from typing import get_args

from tachiai.games.dream.content.skills import (
    CharacterVerb,
    CheckVerb,
    Trigger,
    Verb,
)

ON_A_CHECK: tuple[Verb, ...] = get_args(CheckVerb)
ON_A_CHARACTER: tuple[str, ...] = get_args(CharacterVerb)
STANDING = (
    *ON_A_CHECK,
    "damage",
    "damage_taken",
    "range",
    "speed",
    "max_hp",
    "suppress",
    "stun",
    "root",
    "immune",
    "hp",
)
ANSWERS: dict[Trigger, tuple[str, ...]] = {
    "declared": (*ON_A_CHECK, "cancel", "damage"),
    "rolled": (*ON_A_CHECK, "reroll", "cancel", "damage"),
    "damage": ("cancel", "damage", "cover"),
}
IN_A_RULING = (*ON_A_CHARACTER, *ON_A_CHECK, "reroll", "cancel", "damage", "cover")
WITHOUT_A_NUMBER = ("reroll", "cancel", "cover", "condition", "cure", "suppress", "stun", "root", "immune", "act")
ONLY_ADDED = ("heal", "push", "speed", "max_hp", "summon")
NAMED = ("counter", "summon", "immune")
AGAINST_SOMEONE = (*ON_A_CHECK, "damage", "damage_taken")
"""The effects of a passive that have a target: the other in the check or the blow."""
HOLDER_ONLY = ("range", "speed", "max_hp", "stun", "root", "hp")
ON_THE_SHEET = ("speed", "max_hp")
