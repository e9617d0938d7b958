"""Where each player wants notices sent."""

from typing import Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, delete, select

from tachiai.store.database import put
from tachiai.store.schema import contacts, outbox
from tachiai.text import Language

Channel = Literal["discord", "email"]
Status = Literal["unconfirmed", "untried", "active", "failing", "refused"]
"""Notices go to an address that is untried, active or failing. Those say how the last one fared."""


class Contact(Struct, frozen=True):
    player: str
    channel: Channel
    address: str
    language: Language
    status: Status
    set_at: float
    mention: str = ""
    code_hash: str | None = None


def of_player(connection: Connection, player: str) -> dict[Channel, Contact]:
    rows = connection.execute(select(contacts).where(contacts.c.player == player))
    return {row.channel: msgspec.convert(row, Contact, from_attributes=True) for row in rows}


def save(connection: Connection, contact: Contact) -> None:
    values = msgspec.structs.asdict(contact)
    put(connection, contacts, {"player": values.pop("player"), "channel": values.pop("channel")}, **values)


def remove(connection: Connection, player: str, channel: str) -> None:
    """Forget a player's address, with whatever was still to be sent there."""
    for table in (contacts, outbox):
        connection.execute(delete(table).where(table.c.player == player, table.c.channel == channel))
