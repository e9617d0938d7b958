"""What a room is using its content for, and so what may not be deleted or changed just now."""

from tachiai.games.dream.content.library import SECTIONS, AnyItem, ItemKey, Shelf, find, overlaid
from tachiai.games.dream.content.references import names_it, references_in
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Name


def is_bundled(room: RoomReader, key: ItemKey) -> bool:
    """Whether the room began with the game's own version of it. The next room would have it again."""
    standard = starter().item(key)
    return standard is not None and room.prepared.item(key) == standard


def on_stage(room: RoomReader, npc_id: str) -> list[Figure]:
    """The NPCs that play by a prepared sheet."""
    npcs = (figure for figure in room.state.figures if not is_pc(figure))
    return [figure for figure in npcs if figure.sheet in (npc_id, room.library.npcs.get(npc_id))]


def users_of(room: RoomReader, key: ItemKey) -> list[Name]:
    """The characters, and the other content, that need it."""
    if key.section not in ("skills", "npcs"):
        return []
    library, scene = room.library, room.scene
    present = on_stage(room, key.id) if key.section == "npcs" else []
    figures = [each for each in room.state.figures if each in present or names_it(room.sheet(each), key, library)]
    items = [item for section in SECTIONS for item in library.section(section).values()] + ([scene] if scene else [])
    others = [each for each in items if each is not library.item(key) and names_it(each, key, library)]
    users = [*(room.name(each.id) for each in figures), *(each.name for each in others)]
    return [name for index, name in enumerate(users) if name not in users[:index]]


def is_being_resolved(room: RoomReader, skill_id: str) -> bool:
    """Whether a listed skill is on the stack, or has been chosen to go on it."""
    stack = room.state.stack
    uses = [(frame.actor, frame.skill) for frame in stack]
    uses += [(choice.held.character, choice.held.skill) for frame in stack for choice in frame.chosen]
    users = (room.figure(user) for user, skill in uses if skill == skill_id and room.has_figure(user))
    return any(skill_id in room.sheet(user).entries().values() for user in users)


def against_changing(room: RoomReader, key: ItemKey, old: AnyItem, new: AnyItem, content: Shelf) -> Message | None:
    """`content` is all that comes in with the new version."""
    if key.section == "skills" and is_being_resolved(room, key.id):
        return Message("{skill} is being resolved. Change it once that is over.", skill=old.name)
    if key.section != "npcs" or new.name == old.name:
        return None
    if room.state.stack and on_stage(room, key.id):
        return Message("A name can be changed once the skill or check under way is over.")
    written = references_in((overlaid(room.library.shelf, content), room.state.figures))
    names = {each.id for each in written if each.section == "npcs"}
    if any(find({key.id: old}, name) and not find({key.id: new}, name) for name in names):
        return Message("A skill summons {npc} by that name. First choose the NPC again in that skill.", npc=old.name)
    return None


def against_deleting(room: RoomReader, key: ItemKey) -> Message | None:
    if is_bundled(room, key):
        return Message("It comes with the game, so it cannot be deleted. It can be changed for this room.")
    if users := users_of(room, key):
        return Message("It cannot be deleted while these use it: {users}.", users=users)
    if names_it((room.state.calls, room.state.stack), key, room.library):
        return Message("It cannot be deleted until the check under way is over.")
    return None
