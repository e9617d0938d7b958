"""The GM adds, changes and deletes content while the room plays by it (dream-1)."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.names import plain
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import MOST_COUNTERS, MOST_ITEMS
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import SECTIONS, AnyItem, ItemKey, Shelf
from tachiai.games.dream.content.references import references_in
from tachiai.games.dream.content.scenes import Handout, Scene
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.rules.events import ContentAdded, ContentChanged, ContentRemoved, StatChanged
from tachiai.games.dream.rules.referee import content_uses, scenes
from tachiai.games.dream.rules.referee.name_changes import rename
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


class Arrival(NamedTuple):
    key: ItemKey
    new: AnyItem
    old: AnyItem | None

    @property
    def is_a_change(self) -> bool:
        return self.old not in (None, self.new)

    @property
    def is_revealed(self) -> bool:
        """Whether a skill for NPCs joins the players' list. They are not to learn that it was there before."""
        return isinstance(self.old, Skill) and isinstance(self.new, Skill) and self.old.npc and not self.new.npc


def take_in(room: RoomWriter, content: Shelf) -> None:
    """Add checked content. An item replaces the one with its ID, and whatever plays by that one follows."""
    arrivals = list(_arrivals(room, content))
    if not arrivals:
        raise OrderError(Message("There is nothing to add."), field="content")
    for arrival in arrivals:
        if arrival.is_a_change:
            _make_ready(room, arrival, content)
    due = {figure.id: _numbers_due(room, figure) for figure in room.state.figures}
    room.add(content)
    _announce(room, arrivals)
    for figure in room.state.figures:
        _follow_numbers(room, figure, *due[figure.id])
    for arrival in arrivals:
        if arrival.is_a_change:
            _follow(room, arrival)
    room.prune_chain()


def delete(room: RoomWriter, key: ItemKey, item: AnyItem) -> None:
    if reason := content_uses.against_deleting(room, key):
        raise OrderError(reason, field="id")
    _leave_copies(room, key, item)
    if isinstance(item, Scene):
        scenes.let_go_of(room, item)
    room.remove(key)
    room.log(ContentRemoved((item.name,), audience=_audience(key, item)))


def restore_what_is_needed(room: RoomWriter) -> None:
    """After a correction has replaced the setup, whose new content may name what the GM had deleted."""
    while needed := [key for key in references_in(room.library.shelf) if _is_deleted(room, key)]:
        room.restore(needed[0])


def _is_deleted(room: RoomReader, key: ItemKey) -> bool:
    return key in room.state.removed and room.library.item(key) is None


def _arrivals(room: RoomReader, content: Shelf) -> Iterator[Arrival]:
    for section in SECTIONS:
        for item in getattr(content, section):
            key = ItemKey(section, item.id)
            yield Arrival(key, item, room.library.item(key))


def _audience(key: ItemKey, item: AnyItem) -> tuple[str, ...] | None:
    return None if key.section == "characters" or (isinstance(item, Skill) and not item.npc) else GM_ONLY


def _announce(room: RoomWriter, arrivals: list[Arrival]) -> None:
    for audience in (None, GM_ONLY):
        told = [each for each in arrivals if _audience(each.key, each.new) == audience]
        changed = [each for each in told if each.is_a_change and not each.is_revealed]
        if added := [each for each in told if each not in changed]:
            room.log(ContentAdded(tuple(each.new.name for each in added), audience=audience))
        if changed:
            room.log(ContentChanged(tuple(each.new.name for each in changed), audience=audience))


def _make_ready(room: RoomWriter, arrival: Arrival, content: Shelf) -> None:
    """What must be done, or refused, while the old version is still in force."""
    key, new, old = arrival
    assert old
    _leave_copies(room, key, old)
    if reason := content_uses.against_changing(room, key, old, new, content):
        raise OrderError(reason, field="content")
    for figure in content_uses.on_stage(room, key.id) if key.section == "npcs" else ():
        room.change_figure(figure.id, sheet=key.id)


def _leave_copies(room: RoomWriter, key: ItemKey, item: AnyItem) -> None:
    """A player's character, and a handout that has been shown, stay as they were."""
    if isinstance(item, Handout):
        shown = (replace(each, handout=item) if each.handout == key.id else each for each in room.state.handouts)
        room.change(handouts=tuple(shown))
    for figure in room.pcs if key.section == "characters" else ():
        if figure.sheet == key.id:
            room.change_figure(figure.id, sheet=item)


def _numbers_due(room: RoomReader, figure: Figure) -> tuple[int, int]:
    """The maximum HP and the speed that the room's content gives a figure (dream-16)."""
    sheet = room.sheet(figure)
    if is_pc(figure) or isinstance(figure.sheet, Sheet):
        sheet = replace(sheet, hp=None, speed=None)
    return hp_of(sheet, room.library, room.options), speed_of(sheet, room.library, room.options)


def _follow_numbers(room: RoomWriter, figure: Figure, hp_before: int, speed_before: int) -> None:
    """Its wounds stay, and nobody falls or rises by this."""
    hp_due, speed_due = _numbers_due(room, figure)
    gain = hp_due - hp_before
    max_hp = min(max(figure.max_hp + gain, 0), LARGEST)
    hp = min(max(figure.hp + gain, 1), LARGEST) if figure.hp else 0
    speed = min(max(figure.speed + speed_due - speed_before, 0), LARGEST)
    room.change_figure(figure.id, max_hp=max_hp, hp=hp, speed=speed)
    name, audience = room.name(figure.id), sheet_audience(figure)
    for stat, after in zip(("max_hp", "hp", "speed"), (max_hp, hp, speed), strict=True):
        if (before := getattr(figure, stat)) != after:
            room.log(StatChanged(name, stat, before, after, rule="dream-16", audience=audience))


def _follow(room: RoomWriter, arrival: Arrival) -> None:
    key, new, old = arrival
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
