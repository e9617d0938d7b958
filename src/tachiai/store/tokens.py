"""Finding and withdrawing single tokens, across matches."""

from sqlalchemy import Connection, delete, or_, select

from tachiai.core.events import ADMINISTRATOR
from tachiai.store.matches import note_seating
from tachiai.store.schema import matches, seats, tokens
from tachiai.store.seats import Bearer


def open_to(connection: Connection, player: str) -> list[Bearer]:
    """Every bearer that a page of this player's could be acting as, and some more."""
    is_near = or_(
        tokens.c.match_id.in_(select(seats.c.match_id).where(seats.c.player == player)),
        tokens.c.match_id.in_(select(matches.c.id).where(matches.c.creator == player)),
        tokens.c.actor == ADMINISTRATOR,
    )
    rows = connection.execute(select(tokens.c.match_id, tokens.c.actor).where(is_near).distinct())
    return [Bearer(row.match_id, row.actor) for row in rows]


def withdraw(connection: Connection, token_hash: str, bearer: Bearer) -> bool:
    """Delete a token, and return whether there was one."""
    if not connection.execute(delete(tokens).where(tokens.c.hash == token_hash)).rowcount:
        return False
    note_seating(connection, matches.c.id == bearer.match_id)
    return True
