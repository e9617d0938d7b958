"""What a file or a pasted list would add to a room, and what its GM should be told of that."""

from collections.abc import Iterator

from msgspec import Struct

from tachiai.core.errors import Problem
from tachiai.core.names import spellings
from tachiai.files import Document
from tachiai.games.dream.content.library import Library, Shelf
from tachiai.games.dream.content.loader import shelf_in
from tachiai.text import Message


class Addition(Struct, frozen=True):
    content: Shelf
    warnings: list[Problem]


def addition_in(document: Document, library: Library) -> Addition:
    """Raises ContentError. Like its problems, the warnings have their lines."""
    content = shelf_in(document, library)
    # TOML and JSON have IDs, by which their writer replaces a skill on purpose.
    clashes = () if document.syntax else _clashes(content, library)
    return Addition(content, document.located([*document.warnings, *clashes]))


def _clashes(added: Shelf, library: Library) -> Iterator[Problem]:
    """A warning for each skill that takes the place, or only the name, of one that the room has."""
    names = {spelling for skill in library.skills.values() for spelling in spellings(skill.name)}
    for index, skill in enumerate(added.skills):
        if library.skills.get(skill.id, skill) != skill:
            message = Message("{skill} replaces the room's own, and any effects that it was given.", skill=skill.name)
        elif skill.id not in library.skills and spellings(skill.name) & names:
            message = Message("The room has another skill called {skill}. Both are listed.", skill=skill.name)
        else:
            continue
        yield Problem(message, ("skills", index), severity="warning")
