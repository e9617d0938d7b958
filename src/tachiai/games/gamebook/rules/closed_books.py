"""The text of an uploaded book goes only to the players and the master. Others get the standard names (duel-1)."""

from tachiai.core.events import Viewer
from tachiai.games.gamebook.content.standard_numbers import standard_name, standard_title
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.rules.setup import Entrant
from tachiai.text import Message, Name


def may_read(entrant: Entrant, viewer: Viewer) -> bool:
    return viewer is not None or entrant.bundled is not None


def readable_words(entrant: Entrant, viewer: Viewer) -> dict[str, Name]:
    return entrant.book.words if may_read(entrant, viewer) else {}


def move_name(entrant: Entrant, number: int, viewer: Viewer) -> Name:
    """A move's name in its book, or its standard name if the viewer may not read the book or it lacks the move."""
    if may_read(entrant, viewer) and any(move.page == number for move in entrant.book.moves):
        return move_numbered(entrant.book, number).name
    return standard_name(number)


def page_title(entrant: Entrant, number: int, viewer: Viewer) -> Name:
    if may_read(entrant, viewer) and number in entrant.book.pages:
        return entrant.book.pages[number].title
    return standard_title(number)


def pages_by_title(entrant: Entrant, viewer: Viewer) -> dict[int, Message]:
    return {
        number: Message("{number} {title}", number=number, title=page_title(entrant, number, viewer))
        for number in sorted(entrant.book.pages)
    }
