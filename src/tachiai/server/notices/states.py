"""The state of a player's address, as their page shows it. It is "on" only while messages get through."""

from typing import Literal

from sqlalchemy import Connection

from tachiai.server.notices import discord
from tachiai.server.site import Site
from tachiai.store import outbox
from tachiai.store.contacts import Contact

State = Literal["sending", "code sent", "on", "failing", "refused"]
SECONDS_OVERDUE = 20


def state_of(site: Site, connection: Connection, contact: Contact) -> State:
    is_forbidden = contact.channel == "discord" and not discord.is_allowed(contact.address, site.settings)
    if contact.status == "refused" or is_forbidden:
        return "refused"
    now, due_at = site.time.clock(), outbox.first_due_at(connection, contact.player, contact.channel)
    if contact.status == "failing" or (due_at is not None and now > due_at + SECONDS_OVERDUE):
        return "failing"
    if contact.status == "active":
        return "on"
    if due_at is None and contact.status == "unconfirmed":
        return "code sent"
    return "failing" if now > contact.set_at + SECONDS_OVERDUE else "sending"
