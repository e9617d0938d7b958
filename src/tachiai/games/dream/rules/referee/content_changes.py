"""The GM adds, changes and deletes content while the room plays by it (dream-1)."""

from collections.abc import Iterator
from typing import NamedTuple

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.library import SECTIONS, AnyItem, ItemKey, Shelf
from tachiai.games.dream.content.references import references_in
from tachiai.games.dream.content.scenes import Scene
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.events.rooms import ContentAdded, ContentChanged, ContentRemoved
from tachiai.games.dream.rules.referee import content_in_play, content_uses, scenes
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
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
    due = {figure.id: content_in_play.numbers_due(room, figure) for figure in room.state.figures}
    room.add(content)
    _announce(room, arrivals)
    for figure in room.state.figures:
        content_in_play.follow_numbers(room, figure, *due[figure.id])
    for arrival in arrivals:
        if arrival.old and arrival.is_a_change:
            content_in_play.follow_change(room, arrival.key, arrival.old, arrival.new)
    room.prune_chain()


def delete(room: RoomWriter, key: ItemKey, item: AnyItem) -> None:
    if reason := content_uses.against_deleting(room, key):
        raise OrderError(reason, field="id")
    content_in_play.leave_copies(room, key, item)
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
    content_in_play.leave_copies(room, key, old)
    if reason := content_uses.against_changing(room, key, old, new, content):
        raise OrderError(reason, field="content")
    for figure in content_uses.on_stage(room, key.id) if key.section == "npcs" else ():
        room.change_figure(figure.id, sheet=key.id)
