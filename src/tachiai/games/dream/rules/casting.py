"""Which ready-made characters are still to be had, so that no two seats are dealt the same one."""

from tachiai.core.names import spellings
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.rules.referee.room_reader import RoomReader


def _times_taken(room: RoomReader, ready_made: Sheet) -> int:
    played = (room.sheet(figure) for figure in room.pcs)
    names = spellings(ready_made.name)
    return sum(sheet.id == ready_made.id or bool(names & spellings(sheet.name)) for sheet in played)


def free_characters(room: RoomReader) -> list[str]:
    """Those that nobody plays, here or away. In a room with more seats than that, those that the fewest play."""
    taken = {key: _times_taken(room, sheet) for key, sheet in room.library.characters.items()}
    fewest = min(taken.values(), default=0)
    return [key for key, times in taken.items() if times == fewest]
