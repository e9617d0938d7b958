"""Emptying the outbox. A notice is sent at least once, and only while it is still true."""

import logging

from msgspec.structs import replace

from tachiai.server.credentials import grouped
from tachiai.server.notices import discord, mail
from tachiai.server.notices.delivery import Delivery, Text
from tachiai.server.site import Site
from tachiai.store import contacts, outbox, seats
from tachiai.store.contacts import Contact
from tachiai.store.outbox import AboutMatch, Greeting, Letter
from tachiai.table.moments import HOUR
from tachiai.table.narration import title_of
from tachiai.table.notices import HEADLINES, standing_notices
from tachiai.text import Message

FIRST_RETRY_SECONDS = 30
LONGEST_RETRY_SECONDS = 2 * HOUR
MOST_ATTEMPTS = 16
CHANNELS = {"discord": discord.send, "email": mail.send}
log = logging.getLogger("tachiai")


def send_due_notices(site: Site) -> None:
    while True:
        now = site.time.clock()
        with site.database.reading() as connection:
            letter = outbox.next_due(connection, now)
        if letter is None:
            return
        with site.database.writing() as connection:
            retry_at = now + min(FIRST_RETRY_SECONDS * 2**letter.attempts, LONGEST_RETRY_SECONDS)
            taken = outbox.take(connection, letter, retry_at)
            contact = contacts.of_player(connection, letter.player).get(letter.channel)
        if taken:
            text = _text_of(site, letter, contact) if contact and letter.attempts < MOST_ATTEMPTS else None
            sent = CHANNELS[letter.channel](site.settings, contact, text) if contact and text else Delivery("dropped")
            _record(site, letter, contact, sent)


def _record(site: Site, letter: Letter, contact: Contact | None, delivery: Delivery) -> None:
    if delivery.outcome in ("retry", "address refused"):
        log.warning("a notice by %s was not sent: %s", letter.channel, delivery.outcome)
    with site.database.writing() as connection:
        if delivery.outcome != "retry":
            outbox.remove(connection, letter)
        if delivery.quiet_for:
            player = None if delivery.quiet_everywhere else letter.player
            outbox.hold_back(connection, letter.channel, player, site.time.clock() + delivery.quiet_for)
        unchanged = contact == contacts.of_player(connection, letter.player).get(letter.channel)
        if delivery.outcome == "address refused" and contact and unchanged:
            contacts.remove(connection, letter.player, letter.channel)
            contacts.save(connection, replace(contact, status="refused"))


def _text_of(site: Site, letter: Letter, contact: Contact) -> Text | None:
    address = site.settings.url
    match letter.body:
        case Greeting(""):
            headline, detail, link = Message("tachiai will send your notices here."), None, address
        case Greeting(code):
            headline, link = Message("Confirm your address for tachiai"), f"{address}/me"
            detail = Message(
                "Enter this code: {code}. If you did not ask for it, do nothing, and no more will be sent.",
                code=grouped(code),
            )
        case AboutMatch(match_id, notice):
            table = site.rooms.current(match_id).table
            with site.database.reading() as connection:
                row = seats.of_match(connection, match_id).get(notice.seat)
            if notice not in standing_notices(table) or row is None or row.player != letter.player:
                return None
            headline = Message("{news}: {match}", news=HEADLINES[notice.kind], match=title_of(table))
            result, link = table.match.result, f"{address}/m/{match_id}?openExternalBrowser=1"
            detail = table.match.rules.describe_result(result) if result and notice.kind == "result" else None
    return Text(headline.render(contact.language), detail.render(contact.language) if detail else "", link)
