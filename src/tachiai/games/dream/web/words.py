"""The words of the room's forms and cards. Templates have those that rulings use too as `dream.game_words`."""

from collections.abc import Collection, Iterable

from tachiai.dice.palette import read_palette
from tachiai.games.dream.content.characters import FACTIONS, Sheet
from tachiai.games.dream.content.scenes import Handout, Scene
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.content.verbs import IN_A_RULING, ON_A_CHARACTER, STANDING
from tachiai.games.dream.narration.calculations import describe_condition
from tachiai.games.dream.narration.words import VERB_NAMES
from tachiai.games.dream.rules.referee.room_reader import numbered
from tachiai.games.dream.web.cast import Character
from tachiai.text import Message, Name

__all__ = ["FACTIONS", "IN_A_RULING", "ON_A_CHARACTER", "STANDING", "describe_condition", "key_of", "read_palette"]

TIMINGS = {
    "action": Message("skill::Action"),
    "support": Message("skill::Support"),
    "passive": Message("skill::Passive"),
    "unstated": Message("skill::Any time"),
}
TRIGGERS = {
    "declared": Message("When declared"),
    "rolled": Message("After the dice"),
    "damage": Message("Before damage"),
    "hurt": Message("After damage"),
    "round_start": Message("Start of the round"),
    "round_end": Message("End of the round"),
}
KINDS = {
    "attack": Message("kind::Attack"),
    "action": TIMINGS["action"],
    "support": TIMINGS["support"],
    "dodge": Message("kind::Dodge"),
    "check": Message("kind::Check"),
}
FRAMES = {"dodge": KINDS["dodge"], "check": KINDS["check"], "blow": Message("frame::Damage")}
WHOSE = {
    "self": Message("Oneself"),
    "ally": Message("An ally"),
    "other": Message("Someone else"),
    "enemy": Message("An enemy"),
    "anyone": Message("whose::Anyone"),
}
AIMS = {key: name for key, name in WHOSE.items() if key != "other"} | {
    "fallen": Message("A fallen ally"),
    "allies": Message("All allies"),
    "enemies": Message("All enemies"),
    "everyone": Message("aim::Everyone"),
    "subject": Message("Whoever is answered"),
    "attacker": Message("The attacker"),
}
PERIODS = {
    "battle": Message("per battle"),
    "round": Message("per round"),
    "scene": Message("per scene"),
    "room": Message("per room"),
}
SIDES = {"enemies": Message("side::Enemy"), "players": Message("side::Ally")}
OPTION_CHOICES = {"dodge": ("fixed", "opposed"), "stops": ("actions", "all", "held")}


def verbs(allowed: Collection[str]) -> list[tuple[str, Message]]:
    return [(verb, name) for verb, name in VERB_NAMES.items() if verb in allowed]


def choices(items: Iterable[Character | Scene | Handout]) -> list[tuple[str, Name]]:
    return [(item.id, item.name) for item in items]


def kinds_of_npc(sheets: Iterable[Sheet]) -> list[tuple[str, Name]]:
    """Those that can be brought in. Two that were built with one name are numbered."""
    return [(sheet.id, numbered(sheet.name, sheet.id)) for sheet in sheets]
