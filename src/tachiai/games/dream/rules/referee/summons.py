"""NPCs that a skill brings in, and that leave when the battle ends (dream-33)."""

from tachiai.games.dream.content.library import find
from tachiai.games.dream.rules.events.effects import SummonFailed
from tachiai.games.dream.rules.referee import roster
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.state import Figure


def summon(room: RoomWriter, name: str, count: int, user: Figure | None, depth: int) -> None:
    """Bring NPCs in on their summoner's side, as hidden as it is. With no summoner they are hidden enemies."""
    sheet, hidden = find(room.library.npcs, name), user is None or user.hidden
    for _ in range(count):
        if sheet is None or len(room.state.figures) - len(room.pcs) >= roster.MOST_NPCS:
            audience = GM_ONLY if hidden else None
            room.log(SummonFailed(sheet.name if sheet else name, is_known=sheet is not None, audience=audience))
            return
        roster.add_npc(room, sheet.id, depth, user.side if user else "enemies", hidden)
        room.change_figure(room.state.figures[-1].id, summoned=True)


def send_back(room: RoomWriter) -> None:
    for figure in room.state.figures:
        if figure.summoned:
            roster.dismiss(room, figure.id)
