"""The GM gives a character one skill, or takes one away, at any point of play (dream-1)."""

from tachiai.core.errors import OrderError
from tachiai.core.history import as_data
from tachiai.files import conform
from tachiai.games.dream.content.characters import MOST_SKILLS, Entry, Sheet
from tachiai.games.dream.content.skills import CLOVER, MELEE, Skill
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.character_edits import as_it_stands, with_skills
from tachiai.games.dream.rules.acts.types import GiveSkill, TakeSkill
from tachiai.games.dream.rules.events.rulings import Ruled, SkillMoved
from tachiai.games.dream.rules.events.skills import SkillVoided
from tachiai.games.dream.rules.referee import roster, vitals
from tachiai.games.dream.rules.referee.room_reader import is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


def give_skill(room: RoomWriter, act: GiveSkill) -> None:
    figure = lookups.named_figure(room, act.character)
    skill, sheet = lookups.named_item(room.library.skills, act.skill, "skill"), room.sheet(figure)
    if room.skill(figure, skill.id) and not skill.multiple:
        message = Message("{name} already has {skill}.", name=room.name(figure.id), skill=skill.name)
        raise OrderError(message, field="skill", rule="dream-15")
    # A PC's sheet can refer only to the players' list, so any other skill is written out on it.
    entry = skill if skill.npc and is_pc(figure) else skill.id
    if skill.art and sheet.art is None:
        _rewrite(room, figure, act, skill, entry, sheet.skills)
    elif len(sheet.skills) < MOST_SKILLS:
        _rewrite(room, figure, act, skill, sheet.art, (*sheet.skills, entry))
    else:
        raise OrderError(Message("A sheet holds up to {limit} skills.", limit=MOST_SKILLS), field="skill")


def take_skill(room: RoomWriter, act: TakeSkill) -> None:
    figure = lookups.named_figure(room, act.character)
    skill, sheet = lookups.named_skill(room, figure, act.skill), room.sheet(figure)
    if skill.id == CLOVER.id:
        raise OrderError(Message("A clover is an item. Set clovers instead."), field="skill")
    if skill.id == MELEE.id:
        message = Message("Everyone has {skill}, so it cannot be taken away.", skill=skill.name)
        raise OrderError(message, field="skill", rule="dream-16")
    copies = [path for path, entry in sheet.entries().items() if room.library.skill(entry).id == skill.id]
    # Copies that do not add up go together, or the next would take the place of the first (dream-15).
    leaving = copies[-1:] if skill.multiple else copies
    kept = tuple(entry for index, entry in enumerate(sheet.skills) if ("skills", index) not in leaving)
    _rewrite(room, figure, act, skill, None if ("art",) in leaving else sheet.art, kept)
    _stop_its_use(room, figure.id)


def _rewrite(
    room: RoomWriter,
    figure: Figure,
    act: GiveSkill | TakeSkill,
    skill: Skill,
    art: Entry | None,
    skills: tuple[Entry, ...],
) -> None:
    """Put these skills on the sheet, and tell those who may read it. HP and speed follow (dream-16)."""
    sheet = with_skills(as_it_stands(room, figure), art, skills, room.library, room.options)
    room.change_figure(figure.id, **roster.with_sheet(room, figure, conform(as_data(sheet), Sheet)))
    name, audience = room.name(figure.id), sheet_audience(figure)
    room.log(Ruled(act.note, audience=audience))
    room.log(SkillMoved(name, skill.name, given=isinstance(act, GiveSkill), audience=audience))
    vitals.tell_new_numbers(room, figure)


def _stop_its_use(room: RoomWriter, figure_id: str) -> None:
    """Drop a lost skill from the stack. Everyone saw it there, so everyone is told, even of a hidden NPC's."""
    stack = room.state.stack
    room.prune_chain()
    if room.state.stack != stack:
        room.log(SkillVoided(room.name(figure_id)))
