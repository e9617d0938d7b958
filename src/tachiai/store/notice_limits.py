"""How soon, and how often, an address may be written to. Several players can share one."""

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, or_, select

from tachiai.store.contacts import Channel
from tachiai.store.database import put
from tachiai.store.schema import contacts, greetings, silences

EVERY_ADDRESS = ""
CONTACT_IS_SILENCED = exists().where(
    silences.c.channel == contacts.c.channel,
    or_(silences.c.address == contacts.c.address, silences.c.address == EVERY_ADDRESS),
    silences.c.until > bindparam("now"),
)
"""A condition for a query that reads `contacts`, and has a parameter `now`."""


def silence(connection: Connection, channel: Channel, address: str, now: float, seconds: float) -> None:
    """Hold back notices to the address, in place of any earlier silence. Those that have ended are forgotten."""
    put(connection, silences, {"channel": channel, "address": address}, until=now + seconds)
    connection.execute(delete(silences).where(silences.c.until <= now))


def greetings_since(connection: Connection, channel: Channel, since: float, address_hash: str | None = None) -> int:
    query = select(func.count()).where(greetings.c.channel == channel, greetings.c.at > since)
    if address_hash:
        query = query.where(greetings.c.address_hash == address_hash)
    return connection.execute(query).scalar_one()


def add_greeting(connection: Connection, channel: Channel, address_hash: str, now: float, kept_for: float) -> None:
    connection.execute(delete(greetings).where(greetings.c.at <= now - kept_for))
    connection.execute(insert(greetings).values(channel=channel, address_hash=address_hash, at=now))
