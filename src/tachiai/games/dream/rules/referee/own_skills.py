"""Skills that a player wrote on their own sheet, which must not get at the GM's secrets by themselves."""

from tachiai.games.dream.content.formulas import variables_in
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.scope import IN_PLAIN_SIGHT
from tachiai.games.dream.rules.state import Figure


def is_players_own(room: RoomReader, holder: Figure, skill: Skill) -> bool:
    return is_pc(holder) and room.library.skills.get(skill.id) != skill


def needs_the_gm(room: RoomReader, user: Figure, skill: Skill) -> bool:
    """Whether it would open the GM's list of NPCs (dream-33), or could show a hidden NPC's number (dream-28)."""
    pries = _copies_from_a_sheet(skill) and any(figure.hidden for figure in room.state.figures)
    summons = any(effect.do == "summon" for effect in skill.effects)
    return (summons or pries) and is_players_own(room, user, skill)


def _copies_from_a_sheet(skill: Skill) -> bool:
    """Whether a number is worked out from the target's sheet. In a condition, the bearer may be a target too."""
    lasting = [each for effect in skill.effects if effect.condition for each in effect.condition.effects]
    direct = variables_in(skill.power, *(value for each in skill.effects for value in (each.add, each.to)))
    read = [each for each in direct if each.who == "target"]
    read += variables_in(*(value for each in lasting for value in (each.add, each.to)))
    return any(each.word not in IN_PLAIN_SIGHT for each in read)
