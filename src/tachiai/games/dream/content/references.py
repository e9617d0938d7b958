"""Where content names other content: a sheet its skills, and a scene or a summoning its NPCs."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import ItemKey, Library, find
from tachiai.games.dream.content.scenes import Entrance
from tachiai.games.dream.content.skills import Effect


def references_in(part: object) -> Iterator[ItemKey]:
    """Each as it is written, which may be a name and not an ID."""
    match part:
        case Entrance(npc=npc) | Effect(do="summon", name=str(npc)):
            yield ItemKey("npcs", npc)
        case Sheet():
            yield from (ItemKey("skills", entry) for entry in part.entries().values() if isinstance(entry, str))
    for inner in astuple(part) if isinstance(part, Struct) else part if isinstance(part, tuple) else ():
        if isinstance(inner, Struct | tuple):
            yield from references_in(inner)


def names_it(part: object, key: ItemKey, library: Library) -> bool:
    written = {each.id for each in references_in(part) if each.section == key.section}
    found = (find(library.section(key.section), each) for each in written)
    return any(item and item.id == key.id for item in found)
