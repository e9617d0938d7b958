"""One item of a room's content while the GM is editing it. The room has none of the draft until it is saved."""

from zlib import crc32

from msgspec import Struct, json
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.events import Data
from tachiai.core.names import spellings
from tachiai.files import conform
from tachiai.games.dream.content.library import AnyItem, ItemKey, Section, Shelf
from tachiai.games.dream.content.loader import loaded_shelf
from tachiai.games.dream.content.unusable_skills import never_offered, unknown_summons
from tachiai.games.dream.content.values import Key, numbered_keys, refuse_errors
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.text import Message

ABSENT = 0


class RoomItem(Struct, frozen=True, kw_only=True):
    section: Section = "skills"
    item: Key = ""
    """Its ID, or nothing for a new one."""

    @property
    def item_key(self) -> ItemKey:
        return ItemKey(self.section, self.item)

    def saved_in(self, room: RoomReader) -> AnyItem | None:
        return room.library.item(self.item_key)

    def revision_in(self, room: RoomReader) -> int:
        """A number that changes whenever the room's version does, by which a page notices another tab's save."""
        saved = self.saved_in(room)
        return ABSENT if saved is None else crc32(json.encode(saved, order="sorted")) + 1

    def checked(self, room: RoomReader, entry: Data) -> AnyItem:
        """The draft as the room would keep it. Its ID outlasts any change of name. Raises ContentError."""
        written: AnyItem = getattr(conform({self.section: [entry]}, Shelf), self.section)[0]
        known, saved = room.library.section(self.section), self.saved_in(room)
        key = self.item or next(each for each in numbered_keys(written.name) if each not in known)
        new_names = spellings(written.name) - (spellings(saved.name) if saved else set())
        if namesake := next((each for each in known.values() if new_names & spellings(each.name)), None):
            message = Message(
                "The room has {name} already. Change that one, or choose another name.", name=namesake.name
            )
            raise ContentError([Problem(message, (self.section, 0, "name"))])
        content = loaded_shelf(Shelf(**{self.section: (replace(written, id=key),)}), room.library, ())  # type: ignore[arg-type]
        refuse_errors([*never_offered(content, room.options, ()), *unknown_summons(content, room.library, ())])
        item: AnyItem = getattr(content, self.section)[0]
        return item
