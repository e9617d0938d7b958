"""All the content of a room, and finding things in it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.characters import Entry, Sheet
from tachiai.games.dream.content.holdings import Holdings
from tachiai.games.dream.content.random_tables import MOST_TABLES, RandomTable
from tachiai.games.dream.content.scenes import Handout, Scene
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.games.dream.content.values import Content
from tachiai.text import Message, Name, Technical
from tachiai.text.spelling import closest

Listed = TypeVar("Listed", Skill, Sheet, Scene, Handout, RandomTable)
AnyItem = Skill | Sheet | Scene | Handout | RandomTable
Found = TypeVar("Found", bound=AnyItem)
Section = Literal["skills", "characters", "npcs", "scenes", "handouts", "tables"]
SECTIONS: tuple[Section, ...] = get_args(Section)
MOST_NPC_SHEETS = 500


class ItemKey(Struct, frozen=True):
    section: Section
    id: str


class Shelf(Content, frozen=True, kw_only=True, dict=True):
    """A set of content, as it is stored. It uses lists, which keep their order in a record, as tables may not."""

    skills: Annotated[tuple[Skill, ...], Meta(max_length=500)] = ()
    characters: Annotated[tuple[Sheet, ...], Meta(max_length=100)] = ()
    """Ready-made ones, which any player may read and take."""
    npcs: Annotated[tuple[Sheet, ...], Meta(max_length=MOST_NPC_SHEETS)] = ()
    scenes: Annotated[tuple[Scene, ...], Meta(max_length=100)] = ()
    handouts: Annotated[tuple[Handout, ...], Meta(max_length=100)] = ()
    tables: Annotated[tuple[RandomTable, ...], Meta(max_length=MOST_TABLES)] = ()

    @cached_property
    def laid_over(self) -> dict["Library", "Library"]:
        """What `Library.with_added` has made of this shelf. It lasts as long as a room has this content."""
        return {}


EMPTY = Shelf()


def by_id(items: Iterable[Listed]) -> dict[str, Listed]:
    return {item.id: item for item in items}


def overlaid(base: Shelf, added: Shelf) -> Shelf:
    """Two shelves as one. An added item replaces the one with its ID, in its place."""
    kinds = Shelf.__struct_fields__
    return Shelf(**{kind: tuple(by_id(getattr(base, kind) + getattr(added, kind)).values()) for kind in kinds})


def without(shelf: Shelf, keys: Collection[ItemKey]) -> Shelf:
    kept = {each: [item for item in getattr(shelf, each) if ItemKey(each, item.id) not in keys] for each in SECTIONS}
    return replace(shelf, **{section: tuple(items) for section, items in kept.items()})


def find(items: Mapping[str, Found], wanted: str) -> Found | None:
    """The item with this ID, or this name in either language."""
    if wanted in items:
        return items[wanted]
    spelling = plain(wanted)
    for item in items.values():
        if spelling == plain(item.id) or spelling in spellings(item.name):
            return item
    return None


def not_found(wanted: str, known: Iterable[str]) -> Message:
    if meant := closest(wanted, known):
        return Message("There is nothing called {name}; did you mean {meant}?", name=wanted, meant=meant)
    return Message("There is nothing called {name}.", name=wanted)


def id_taken(key: str) -> Message:
    """A form makes the ID from the name."""
    return Technical(Message("The ID {id} is taken.", id=key), Message("That name is taken. Choose another."))


class Library:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.skills = by_id(shelf.skills)
        self.listed = by_id(skill for skill in shelf.skills if not skill.npc)
        self.characters = by_id(shelf.characters)
        self.npcs = by_id(shelf.npcs)
        self.scenes = by_id(shelf.scenes)
        self.handouts = by_id(shelf.handouts)
        self._holdings: dict[int, tuple[Sheet, Holdings]] = {}
        self.tables = by_id(shelf.tables)
        self._less: dict[tuple[ItemKey, ...], Library] = {}

    def section(self, name: Section) -> Mapping[str, AnyItem]:
        items: Mapping[str, AnyItem] = getattr(self, name)
        return items

    def item(self, key: ItemKey) -> AnyItem | None:
        return self.section(key.section).get(key.id)

    def without(self, removed: tuple[ItemKey, ...]) -> "Library":
        if not any(map(self.item, removed)):
            return self
        # Only the latest is kept, since a room seldom goes back to another.
        if (less := self._less.get(removed)) is None:
            less = Library(without(self.shelf, set(removed)))
            self._less = {removed: less}
        return less

    def with_added(self, added: Shelf) -> "Library":
        if added == EMPTY:
            return self
        if self not in added.laid_over:
            added.laid_over[self] = Library(overlaid(self.shelf, added))
        return added.laid_over[self]

    def skill(self, entry: Entry) -> Skill:
        return self.skills[entry] if isinstance(entry, str) else entry

    def character(self, entry: str | Sheet) -> Sheet:
        return self.characters[entry] if isinstance(entry, str) else entry

    def bond_text(self, bond: str) -> Name:
        """How a bond is shown. It may be a ready-made character's ID, so that it reads well in either language."""
        return self.characters[bond].name if bond in self.characters else bond

    def holdings(self, sheet: Sheet) -> Holdings:
        """A sheet's working skills, remembered by its identity. The sheet is kept too, so that no other takes that."""
        known = self._holdings.get(id(sheet))
        if known is None:
            if len(self._holdings) >= MOST_NPC_SHEETS:
                self._holdings = {}
            known = self._holdings[id(sheet)] = sheet, Holdings(self.held(sheet))
        return known[1]

    def held(self, sheet: Sheet) -> list[Skill]:
        """A sheet's working skills, with the melee attack. A second copy works only if the skill says so (dream-15)."""
        held: list[Skill] = []
        seen = set()
        for skill in map(self.skill, sheet.skills if sheet.art is None else (*sheet.skills, sheet.art)):
            if skill.multiple or skill.id not in seen:
                held.append(skill)
                seen.add(skill.id)
        return held if MELEE.id in seen else [MELEE, *held]
