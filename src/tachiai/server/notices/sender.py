"""Emptying the outbox. A notice is sent at least once, and only while it is still true."""

import logging

from msgspec.structs import replace
from sqlalchemy import Connection

from tachiai.server.credentials import grouped
from tachiai.server.errors import HttpError
from tachiai.server.notices import discord, mail
from tachiai.server.notices.delivery import Delivery, NoticeText
from tachiai.server.site import Site
from tachiai.store import contacts, notice_limits, outbox, seats
from tachiai.store.contacts import Contact, Status
from tachiai.store.outbox import AboutMatch, Greeting, QueuedNotice
from tachiai.table.narration import title_of
from tachiai.table.notices import HEADLINES, detail_of, standing_notices
from tachiai.table.time import DAY, HOUR
from tachiai.text import Message
from tachiai.text.own_words import NO_OWN_WORDS, speaking

FIRST_RETRY_SECONDS = 30
LONGEST_RETRY_SECONDS = 2 * HOUR
MOST_ATTEMPTS = 16
# While the site itself is refused, attempts stop counting here, so a notice is tried every 4 minutes until it is stale.
MOST_COUNTED_WHILE_REFUSED = 3
GREETING_SECONDS = 3 * DAY
CHANNELS = {"discord": discord.send, "email": mail.send}
log = logging.getLogger("tachiai")


def send_due_notices(site: Site) -> None:
    """Send every notice that is due. Any number of threads and processes can do this at once."""
    while taken := _take_next(site):
        queued, contact = taken
        if _is_given_up(site, queued, contact):
            _record(site, queued, contact, Delivery("dropped"))
        elif text := _text_of(site, queued, contact):
            delivery = CHANNELS[queued.channel](site.settings, contact, text)
            _report(queued, delivery)
            _record(site, queued, contact, delivery)
        else:
            _discard(site, queued, contact)


def _is_given_up(site: Site, queued: QueuedNotice, contact: Contact) -> bool:
    is_old_greeting = isinstance(queued.body, Greeting) and site.time.clock() > contact.set_at + GREETING_SECONDS
    return is_old_greeting or queued.attempts >= MOST_ATTEMPTS


def _report(queued: QueuedNotice, delivery: Delivery) -> None:
    if delivery.outcome == "site refused":
        advice = "check the mail server, --smtp and --mail-from" if queued.channel == "email" else "check the network"
        log.error("this site cannot send by %s, so notices wait (%s): %s", queued.channel, advice, delivery.fault)
    elif delivery.fault:
        log.warning("a notice by %s was not sent (%s): %s", queued.channel, delivery.outcome, delivery.fault)


def _take_next(site: Site) -> tuple[QueuedNotice, Contact] | None:
    if site.tunnel and not site.tunnel.is_connected():
        # Its link might never work again.
        return None
    now = site.time.clock()
    if site.database.read(outbox.next_due, now) is None:
        return None
    with site.database.writing() as connection:
        queued = outbox.next_due(connection, now)
        if queued is None:
            return None
        contact = contacts.of_player(connection, queued.player)[queued.channel]
        wait = min(FIRST_RETRY_SECONDS * 2**queued.attempts, LONGEST_RETRY_SECONDS)
        outbox.count_attempt(connection, queued, now + wait)
        # Until this one is answered, no other sender writes there.
        notice_limits.silence(connection, queued.channel, contact.address, now, FIRST_RETRY_SECONDS)
    return queued, contact


def _discard(site: Site, queued: QueuedNotice, contact: Contact) -> None:
    with site.database.writing() as connection:
        outbox.remove(connection, queued)
        notice_limits.silence(connection, queued.channel, contact.address, site.time.clock(), 0)


def _record(site: Site, queued: QueuedNotice, contact: Contact, delivery: Delivery) -> None:
    now, failed = site.time.clock(), delivery.outcome in ("retry", "site refused")
    quiet_for = max(delivery.quiet_for, FIRST_RETRY_SECONDS if failed else 0)
    with site.database.writing() as connection:
        if not failed:
            outbox.remove(connection, queued)
        elif delivery.outcome == "site refused" and queued.attempts >= MOST_COUNTED_WHILE_REFUSED:
            outbox.uncount_attempt(connection, queued)
        notice_limits.silence(connection, queued.channel, contact.address, now, quiet_for)
        if delivery.quiet_everywhere:
            notice_limits.silence(connection, queued.channel, notice_limits.EVERY_ADDRESS, now, quiet_for)
        if contact == contacts.of_player(connection, queued.player).get(queued.channel):
            _update(connection, contact, delivery)


def _update(connection: Connection, contact: Contact, delivery: Delivery) -> None:
    awaits_code = contact.status == "unconfirmed"
    if delivery.outcome == "address refused" or (awaits_code and delivery.outcome == "dropped"):
        contacts.remove(connection, contact.player, contact.channel)
        contacts.save(connection, replace(contact, status="refused", code_hash=None))
    elif not awaits_code:
        status: Status = "active" if delivery.outcome == "sent" else "failing"
        contacts.save(connection, replace(contact, status=status, address=delivery.new_address or contact.address))


def _text_of(site: Site, queued: QueuedNotice, contact: Contact) -> NoticeText | None:
    address, own_words = site.settings.url, NO_OWN_WORDS
    match queued.body:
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
                table = site.matches.current(match_id).table
            except HttpError:
                # The match has been deleted.
                return None
            row = site.database.read(seats.of_match, match_id).get(notice.seat)
            if notice not in standing_notices(table) or row is None or row.player != queued.player:
                return None
            headline = Message("{news}: {match}", news=HEADLINES[notice.kind], match=title_of(table))
            detail, link = detail_of(table, notice), f"{address}/m/{match_id}?openExternalBrowser=1"
            own_words = table.game.own_words
    with speaking(own_words):
        return NoticeText(headline.render(contact.language), detail.render(contact.language) if detail else "", link)
