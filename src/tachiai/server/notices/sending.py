"""Emptying the outbox. A notice is sent at least once, and only while it is still true."""

import logging

from msgspec.structs import replace

from tachiai.server.credentials import grouped
from tachiai.server.errors import HttpError
from tachiai.server.notices import discord, mail
from tachiai.server.notices.delivery import Delivery, Text
from tachiai.server.site import Site
from tachiai.store import contacts, outbox, pacing, seats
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
    """Any number of threads and processes can do this at once."""
    while taken := _take_next(site):
        letter, contact = taken
        text = _text_of(site, letter, contact) if letter.attempts < MOST_ATTEMPTS else None
        delivery = CHANNELS[letter.channel](site.settings, contact, text) if text else Delivery("dropped")
        if delivery.fault:
            log.warning("a notice by %s was not sent (%s): %s", letter.channel, delivery.outcome, delivery.fault)
        _record(site, letter, contact, delivery)


def _take_next(site: Site) -> tuple[Letter, Contact] | None:
    now = site.time.clock()
    with site.database.reading() as connection:
        if outbox.next_due(connection, now) is None:
            return None
    with site.database.writing() as connection:
        letter = outbox.next_due(connection, now)
        if letter is None:
            return None
        contact = contacts.of_player(connection, letter.player)[letter.channel]
        wait = min(FIRST_RETRY_SECONDS * 2**letter.attempts, LONGEST_RETRY_SECONDS)
        outbox.count_attempt(connection, letter, now + wait)
        # Until this one is answered, no other sender writes there.
        pacing.silence(connection, letter.channel, contact.address, now, FIRST_RETRY_SECONDS)
    return letter, contact


def _record(site: Site, letter: Letter, contact: Contact, delivery: Delivery) -> None:
    now, failed = site.time.clock(), delivery.outcome == "retry"
    quiet_for = max(delivery.quiet_for, FIRST_RETRY_SECONDS if failed else 0)
    with site.database.writing() as connection:
        if not failed:
            outbox.remove(connection, letter)
        pacing.silence(connection, letter.channel, contact.address, now, quiet_for)
        if delivery.quiet_everywhere:
            pacing.silence(connection, letter.channel, pacing.EVERY_ADDRESS, now, quiet_for)
        unchanged = contact == contacts.of_player(connection, letter.player).get(letter.channel)
        if delivery.outcome == "address refused" and unchanged:
            contacts.remove(connection, letter.player, letter.channel)
            contacts.save(connection, replace(contact, status="refused", code_hash=None))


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
            try:
                table = site.rooms.current(match_id).table
            except HttpError:
                # The match has been deleted.
                return None
            with site.database.reading() as connection:
                row = seats.of_match(connection, match_id).get(notice.seat)
            if notice not in standing_notices(table) or row is None or row.player != letter.player:
                return None
            headline = Message("{news}: {match}", news=HEADLINES[notice.kind], match=title_of(table))
            result, link = table.match.result, f"{address}/m/{match_id}?openExternalBrowser=1"
            detail = table.match.rules.describe_result(result) if result and notice.kind == "result" else None
    return Text(headline.render(contact.language), detail.render(contact.language) if detail else "", link)
