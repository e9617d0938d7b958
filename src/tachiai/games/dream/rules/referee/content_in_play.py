"""What becomes of the characters, the open scene and the shown handouts when their content changes (dream-1)."""

from msgspec.structs import replace

from tachiai.core.names import plain
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import MOST_COUNTERS, MOST_ITEMS
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import AnyItem, ItemKey, Shelf
from tachiai.games.dream.content.scenes import Handout, Scene
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.rules.referee import content_uses, scenes, vitals
from tachiai.games.dream.rules.referee.name_changes import rename
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure


def leave_copies(room: RoomWriter, key: ItemKey, item: AnyItem) -> None:
    """A player's character, and a handout that has been shown, stay as they were."""
    if isinstance(item, Handout):
        shown = (replace(each, handout=item) if each.handout == key.id else each for each in room.state.handouts)
        room.change(handouts=tuple(shown))
    for figure in room.pcs if key.section == "characters" else ():
        if figure.sheet == key.id:
            room.change_figure(figure.id, sheet=item)


def numbers_due(room: RoomReader, figure: Figure) -> tuple[int, int]:
    """The maximum HP and the speed that the room's content gives a figure (dream-16)."""
    sheet = room.sheet(figure)
    if is_pc(figure) or isinstance(figure.sheet, Sheet):
        sheet = replace(sheet, hp=None, speed=None)
    return hp_of(sheet, room.library, room.options), speed_of(sheet, room.library, room.options)


def follow_numbers(room: RoomWriter, figure: Figure, hp_before: int, speed_before: int) -> None:
    """Its wounds stay, and nobody falls or rises by this."""
    hp_due, speed_due = numbers_due(room, figure)
    gain = hp_due - hp_before
    max_hp = min(max(figure.max_hp + gain, 0), LARGEST)
    hp = min(max(figure.hp + gain, 1), LARGEST) if figure.hp else 0
    speed = min(max(figure.speed + speed_due - speed_before, 0), LARGEST)
    room.change_figure(figure.id, max_hp=max_hp, hp=hp, speed=speed)
    vitals.tell_new_numbers(room, figure)


def follow_change(room: RoomWriter, key: ItemKey, old: AnyItem, new: AnyItem) -> None:
    if isinstance(new, Skill) and new.npc:
        _write_out(room, new)
    elif isinstance(new, Scene) and isinstance(old, Scene) and room.state.scene == key.id:
        scenes.follow_change(room, old, new)
    elif isinstance(new, Sheet) and isinstance(old, Sheet) and key.section == "npcs":
        for figure in content_uses.on_stage(room, key.id):
            _follow_sheet(room, figure, old, new)


def _write_out(room: RoomWriter, skill: Skill) -> None:
    """A PC's sheet can name only the players' list, so a skill that has left it becomes its holders' own."""

    def written_out(sheet: Sheet) -> Sheet:
        return sheet.with_entries(lambda entry: skill if entry == skill.id else entry)

    for figure in room.pcs:
        if (sheet := written_out(room.sheet(figure))) != room.sheet(figure):
            room.change_figure(figure.id, sheet=sheet)
    holders = (each for each in room.library.characters.values() if written_out(each) != each)
    room.add(Shelf(characters=tuple(map(written_out, holders))))


def _follow_sheet(room: RoomWriter, figure: Figure, old: Sheet, new: Sheet) -> None:
    """Its counters and items stay as they stand, and it gets those that the sheet has gained."""
    known = {plain(each.name) for each in old.counters + figure.counters}
    known |= {plain(each.name) for each in old.items + figure.items}
    counters = figure.counters + tuple(each for each in new.counters if plain(each.name) not in known)
    items = figure.items + tuple(each for each in new.items if plain(each.name) not in known)
    room.change_figure(figure.id, counters=counters[:MOST_COUNTERS], items=items[:MOST_ITEMS])
    if new.name != old.name:
        place = room.state.figures.index(room.figure(figure.id))
        room.change_figure(figure.id, sheet=old)
        rename(room, figure.id, new.name)
        room.change_figure(room.state.figures[place].id, sheet=new.id)
