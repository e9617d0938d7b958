"""The site's administrators, each linked to every player who has signed in with that credential (table-5)."""

from sqlalchemy import Connection, delete, insert, select

from tachiai.core.events import ADMINISTRATOR
from tachiai.store.database import put
from tachiai.store.schema import administrator_players, administrators, seats
from tachiai.store.seats import revoke_everywhere


def add(connection: Connection, credential_hash: str) -> None:
    connection.execute(insert(administrators).values(hash=credential_hash))


def remove_all(connection: Connection) -> None:
    connection.execute(delete(administrators))
    revoke_everywhere(connection, ADMINISTRATOR)


def sign_in(connection: Connection, credential_hash: str, player: str) -> bool:
    known = connection.scalar(select(administrators.c.hash).where(administrators.c.hash == credential_hash))
    if known:
        put(connection, administrator_players, {"administrator": credential_hash, "player": player})
    return known is not None


def of_player(connection: Connection, player: str) -> set[str]:
    links = administrator_players.c
    return set(connection.scalars(select(links.administrator).where(links.player == player)))


def everyone(connection: Connection) -> set[str]:
    return set(connection.scalars(select(administrators.c.hash)))


def seated_in(connection: Connection, match_id: str) -> set[str]:
    links = administrator_players.c
    seated = select(seats.c.player).where(seats.c.match_id == match_id)
    return set(connection.scalars(select(links.administrator).where(links.player.in_(seated))))
