"""One item of a room's content as the editor shows it, beside the names of all the rest."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from tachiai.core.errors import ContentError
from tachiai.core.events import MASTER
from tachiai.core.history import as_data
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import require
from tachiai.editor.place import Place
from tachiai.files.kinds import Understood
from tachiai.games.dream.content.library import AnyItem, ItemKey, Library, Section
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.rules.referee import content_uses
from tachiai.games.dream.rules.referee.room_reader import RoomReader, numbered
from tachiai.games.dream.web.editor import suggestions
from tachiai.games.dream.web.editor.form import ContentForm
from tachiai.games.dream.web.editor.room_item import RoomItem
from tachiai.games.dream.web.editor.schema import SCHEMA
from tachiai.server.shelf.verdicts import FileVerdict
from tachiai.text import Language, Message, Name


def address_of(match_id: str, **query: str) -> str:
    """Of the editor's page. A browser may hold other seats besides the GM's."""
    return f"/m/{match_id}/dream/content?{urlencode({'seat': MASTER, **query})}"


@dataclass(kw_only=True)
class RoomForm(ContentForm):
    match_id: str
    room: RoomReader
    edited: RoomItem
    revision: int
    """Of the room's version when the page was opened."""
    checked: AnyItem | None
    """The draft, if it has no mistakes."""

    @classmethod
    def of(
        cls, match_id: str, room: RoomReader, edited: RoomItem, draft: EditorDraft, revision: int, language: Language
    ) -> "RoomForm":
        """The draft holds the one item, and is checked against the rest of the room."""
        entries = draft.data.get(edited.section, [])
        require(len(entries) == 1)
        draft.open = (edited.section, 0)
        try:
            checked = edited.checked(room, entries[0])
            verdict = FileVerdict(Understood(Message("It can be played."), None, ()), ())
        except ContentError as error:
            checked, verdict = None, FileVerdict(None, error.problems)
        return cls(
            SCHEMA,
            None,
            draft,
            verdict,
            language,
            match_id=match_id,
            room=room,
            edited=edited,
            revision=revision,
            checked=checked,
        )

    @property
    def library(self) -> Library:
        return self.room.library

    @cached_property
    def word_lists(self) -> dict[str, list[str]]:
        in_play = as_data([self.room.state.figures, self.library.shelf])
        return suggestions.word_lists([self.draft.data, in_play], self.language)

    @property
    def saved(self) -> AnyItem | None:
        return self.edited.saved_in(self.room)

    @property
    def is_stale(self) -> bool:
        return self.revision != self.edited.revision_in(self.room)

    @property
    def is_unsaved(self) -> bool:
        return bool(self.open.value) and (self.checked is None or self.checked != self.saved)

    @property
    def bundled_version(self) -> AnyItem | None:
        """The game's own version, where the room has changed it."""
        bundled = starter().item(self.edited.item_key)
        return bundled if self.saved not in (None, bundled) else None

    @property
    def against_deleting(self) -> Message | None:
        return content_uses.against_deleting(self.room, self.edited.item_key)

    @property
    def consequence(self) -> Message | None:
        """What saving would do to those who are using it."""
        key, state = self.edited.item_key, self.room.state
        if key.section == "scenes" and state.scene == key.id:
            return Message("This scene is open. Players see a change as soon as it is saved.")
        if key.section == "handouts":
            return Message("Where it has been handed out already, it stays as it was.")
        if key.section == "characters":
            return Message("A player who has taken it already keeps it as it was.")
        if users := content_uses.users_of(self.room, key):
            return Message("Used by {users}. A change holds as soon as it is saved.", users=users)
        return None

    @property
    def is_read_by_players(self) -> bool:
        """So that a GM who writes an enemy's skill is warned before saving gives it away."""
        return self.edited.section == "skills" and not (self.open.value or {}).get("npc")

    def names_in(self, section: Section) -> list[tuple[str, Name, bool]]:
        """Each item's ID and name, and whether it is as it comes with the game. The group's own come first."""
        items = self.library.section(section).values()
        rows = [
            (each.id, numbered(each.name, each.id), starter().item(ItemKey(section, each.id)) == each) for each in items
        ]
        return sorted(rows, key=lambda row: row[2])

    def address(self, **query: str) -> str:
        return address_of(self.match_id, **query)

    def shown_in(self, group: Place) -> list[Place]:
        """The room gives an item its ID."""
        return [each for each in super().shown_in(group) if each.path[2:] != ("id",)]
