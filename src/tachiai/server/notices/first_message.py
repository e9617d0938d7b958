"""The first message to an address. Anyone can ask for one, so there are limits that hold whoever asks."""

import re

from sqlalchemy import Connection

from tachiai.server.credentials import hashed
from tachiai.server.errors import HttpError
from tachiai.store import contacts, notice_limits, outbox
from tachiai.store.contacts import Contact
from tachiai.store.outbox import Greeting
from tachiai.table.time import DAY, HOUR
from tachiai.text import Message

SECONDS_BETWEEN = 30
# A whole group of friends may share one channel's webhook.
MOST_A_DAY_TO_ONE_ADDRESS = {"email": 3, "discord": 30}
MOST_AN_HOUR_IN_ALL = 200


def greet(connection: Connection, contact: Contact, greeting: Greeting) -> None:
    """Save the contact, in place of the player's last on its channel, and queue its first message."""
    mailbox = hashed(_mailbox_of(contact))
    if obstacle := _obstacle(connection, contact, mailbox):
        raise HttpError(429, "too_soon", obstacle)
    notice_limits.add_greeting(connection, contact.channel, mailbox, contact.set_at, kept_for=DAY)
    contacts.remove(connection, contact.player, contact.channel)
    contacts.save(connection, contact)
    outbox.add(connection, contact.player, contact.channel, greeting, contact.set_at)


def _mailbox_of(contact: Contact) -> str:
    """The address without letter case, dots or a +tag, which usually lead to the same mailbox."""
    if contact.channel != "email":
        return contact.address
    name, _, domain = contact.address.lower().rpartition("@")
    return re.sub(r"\.|\+.*", "", name) + "@" + domain


def _obstacle(connection: Connection, contact: Contact, mailbox: str) -> Message | None:
    channel, now = contact.channel, contact.set_at
    last = contacts.of_player(connection, contact.player).get(channel)
    if (
        last
        and (last.address, last.mention) == (contact.address, contact.mention)
        and now < last.set_at + SECONDS_BETWEEN
    ):
        return Message("A message was just sent there. Wait half a minute.")
    if notice_limits.greetings_since(connection, channel, now - DAY, mailbox) >= MOST_A_DAY_TO_ONE_ADDRESS[channel]:
        return Message("Too many messages have been sent to that address. Try again tomorrow.")
    if notice_limits.greetings_since(connection, channel, now - HOUR) >= MOST_AN_HOUR_IN_ALL:
        return Message("This site has had too many new addresses. Try again in an hour.")
    return None
