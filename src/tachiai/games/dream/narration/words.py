"""The game's terms in words, and the names of its characters and skills."""

import re
from collections.abc import Mapping

from tachiai.core.events import MASTER
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.skills import CLOVER, MELEE, Mode, Skill, Style, Unit, Verb
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.rules.events.characters import Stat
from tachiai.games.dream.rules.referee.room_reader import numbered
from tachiai.games.dream.rules.state import Cue, Victor
from tachiai.text import Message, Name

NUMBER_AT_THE_END = re.compile(r" [0-9]+\Z")

STAT_NAMES: dict[Stat, Message] = {
    "hp": Message("dream::HP"),
    "max_hp": Message("dream::maximum HP"),
    "speed": Message("dream::speed"),
    "depth": Message("dream::depth"),
    "clovers": Message("dream::clovers"),
    "secret_clovers": Message("dream::secret clovers"),
    "checked": Message("dream::boost check"),
    "hidden": Message("dream::hidden sheet"),
    "power": Message("dream::power"),
    "range": Message("dream::range"),
    "used": Message("dream::uses spent"),
}
VERB_NAMES: dict[Verb, Message] = {
    "achievement": Message("dream::achievement"),
    "dice": Message("dream::dice"),
    "critical": Message("dream::critical value"),
    "difficulty": Message("dream::target number"),
    "reroll": Message("dream::reroll"),
    "cancel": Message("dream::cancel"),
    "damage": Message("dream::damage"),
    "cover": Message("dream::take the blow instead"),
    "heal": Message("dream::healing"),
    "hp": STAT_NAMES["hp"],
    "move": STAT_NAMES["depth"],
    "push": Message("dream::push"),
    "clover": STAT_NAMES["clovers"],
    "condition": Message("dream::condition"),
    "cure": Message("dream::end conditions"),
    "counter": Message("dream::counter"),
    "act": Message("dream::another action"),
    "summon": Message("dream::summon"),
    "immune": Message("dream::immunity"),
    "damage_taken": Message("dream::damage taken"),
    "range": STAT_NAMES["range"],
    "speed": STAT_NAMES["speed"],
    "max_hp": STAT_NAMES["max_hp"],
    "suppress": Message("dream::passives are absent"),
    "stun": Message("dream::cannot act"),
    "root": Message("dream::cannot move"),
}
STYLES: dict[Style, Message] = {
    "melee": Message("dream::melee"),
    "shooting": Message("dream::shooting"),
    "area": Message("dream::area"),
}
PURPOSES = {
    "attack": Message("dream::an attack"),
    "skill": Message("dream::a skill"),
    "dodge": Message("dream::a dodge"),
    "check": Message("dream::a check"),
    "effect": Message("dream::an effect"),
    "power": STAT_NAMES["power"],
    "depth": Message("purpose::the depth that is struck"),
    "target": Message("dream::a target"),
    "chat": Message("dream::chat"),
}
UNITS: dict[Unit, Message] = {
    "rounds": Message("dream::rounds"),
    "phases": Message("dream::action phases"),
    "checks": Message("dream::checks"),
}
MODES: dict[Mode, Message] = {
    "ask": Message("dream::ask"),
    "once": Message("dream::use next time"),
    "always": Message("dream::always use"),
    "pass": Message("dream::pass"),
}
VICTORIES: dict[Victor, Message] = {
    "players": Message("The players have won."),
    "enemies": Message("The players have lost."),
    "nobody": Message("dream::Neither side has won."),
}
CUES: dict[Cue, Message] = {
    "scene": Message("Go to the next scene"),
    "check": Message("Call the scene's check"),
    "battle": Message("Start the battle"),
    "end": Message("End the dream, and close the room"),
}
OPTION_NAMES = {
    "difficulty": Message("dream::Usual target number"),
    "criticals": Message("dream::Criticals"),
    "critical_value": Message("dream::Critical value"),
    "critical_damage": Message("dream::Extra damage of a critical"),
    "boosts": Message("dream::Kizuna Boost"),
    "boost_value": Message("dream::Dice of a boost"),
    "dodge": Message("dream::Target of a dodge"),
    "knockout": Message("dream::Out at 0 HP"),
    "clovers": Message("dream::Clovers reroll checks"),
    "deepest": Message("dream::Greatest depth"),
    "round_limit": Message("dream::Most rounds in a battle"),
    "countdown": Message("dream::Seconds to interrupt"),
    "stops": Message("dream::The GM is asked for hidden NPCs"),
    "starting_hp": Message("dream::Starting HP"),
    "starting_speed": Message("dream::Starting speed"),
    "skill_count": Message("dream::Skills to choose"),
    "waive_creation": Message("dream::Creation rules waived"),
}
OPTION_VALUES = {
    "True": Message("dream::yes"),
    "False": Message("dream::no"),
    "fixed": Message("dream::fixed"),
    "opposed": Message("dream::the attack's achievement"),
    "actions": Message("dream::once for each action, and with the players"),
    "all": Message("dream::at every timing"),
    "held": Message("dream::only when one can answer"),
}


def option_value(value: object) -> object:
    return OPTION_VALUES.get(str(value), value)


def seat_name(seat: str) -> Message:
    return Message("dream::The GM") if seat == MASTER else Message("dream::Player {number}", number=seat[1:])


def as_the_gm(name: object | None) -> Message:
    """Any name that the GM speaks under is marked, so that none can pass for a player's."""
    return Message("{name} (GM)", name=name) if name else seat_name(MASTER)


def roller(seat: str, name: Name | None) -> object:
    return as_the_gm(name) if seat == MASTER else name or seat_name(seat)


def name_among(names: Mapping[str, Name], figure_id: str) -> Name | None:
    """A character's name, with its number if it is one of several."""
    name = names.get(figure_id) or names.get(NUMBER_AT_THE_END.sub("", figure_id))
    return numbered(name, figure_id) if name else None


class Glossary:
    """Names for IDs, from the setup alone. Whatever play adds has its own name as its ID."""

    def __init__(self, library: Library) -> None:
        sheets = (*library.shelf.npcs, *library.shelf.characters)
        own = [entry for sheet in sheets for entry in (sheet.art, *sheet.skills) if isinstance(entry, Skill)]
        self.ready_made = {sheet.id: sheet.name for sheet in library.shelf.characters}
        self.characters = {key_of(sheet.name): sheet.name for sheet in sheets}
        self.skills = {skill.id: skill.name for skill in (*own, *library.shelf.skills, MELEE, CLOVER)}

    def character(self, figure_id: str) -> Name:
        return name_among(self.characters, figure_id) or figure_id

    def skill(self, skill_id: str) -> Name:
        return self.skills.get(skill_id, skill_id)
