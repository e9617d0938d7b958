"""Players have no accounts. One is known by the hash of a recovery code, or of several once they are merged."""

from sqlalchemy import Connection, delete, exists, or_, select, update

from tachiai.store.database import put
from tachiai.store.schema import administrator_players, aliases, contacts, matches, metadata, outbox

WITH_A_PLAYER = [table for table in metadata.tables.values() if "player" in table.c]


def identify(connection: Connection, code_hash: str) -> str:
    return connection.scalar(select(aliases.c.player).where(aliases.c.code_hash == code_hash)) or code_hash


def is_known(connection: Connection, player: str) -> bool:
    # The outbox has no index of players, and holds only messages to their contacts.
    columns = [matches.c.creator, *(table.c.player for table in WITH_A_PLAYER if table is not outbox)]
    return bool(connection.scalar(select(or_(*(exists().where(column == player) for column in columns)))))


def merge(connection: Connection, source: str, target: str) -> None:
    """All that was the source's becomes the target's, and either code leads to it.

    The code of a source that had nothing leads nowhere still, since a borrowed browser may have shown it to others.
    """
    if source == target or not is_known(connection, source):
        return
    # Where both have an address, the target's stays, and is not sent what was meant for the other.
    targets_channels = select(contacts.c.channel).where(contacts.c.player == target)
    connection.execute(delete(outbox).where(outbox.c.player == source, outbox.c.channel.in_(targets_channels)))
    for table, other_key in ((contacts, "channel"), (administrator_players, "administrator")):
        targets = select(table.c[other_key]).where(table.c.player == target)
        connection.execute(delete(table).where(table.c.player == source, table.c[other_key].in_(targets)))
    for table in WITH_A_PLAYER:
        connection.execute(update(table).where(table.c.player == source).values(player=target))
    connection.execute(update(matches).where(matches.c.creator == source).values(creator=target))
    put(connection, aliases, {"code_hash": source}, player=target)
