"""E-mail, through the operator's SMTP server."""

import re
import smtplib
import ssl
import unicodedata
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr

from tachiai.server.errors import HttpError
from tachiai.server.notices.delivery import TIMEOUT_SECONDS, Delivery, NoticeText, is_loopback
from tachiai.server.settings import Settings, Smtp
from tachiai.store.contacts import Contact
from tachiai.text import Message

ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)
# RFC 3463's codes, which most servers put after the three digits, and qmail last. Part of an IP address is none.
ENHANCED_CODE = re.compile(r"(?<![\d.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\d)")
NO_SUCH_MAILBOX = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1")
# Exim and Sendmail may give no such code, and Postfix keeps its complaints about the sender until RCPT.
ABOUT_THE_SITE = re.compile(r"relay|authenticat|authori[sz]|sender|helo|policy|spam|block|blacklist", re.IGNORECASE)
ABOUT_THE_MAILBOX = re.compile(r"mailbox|unknown|not known|no such|not exist|not found|invalid|unrout", re.IGNORECASE)


def checked_address(typed: str, settings: Settings) -> str:
    if settings.smtp is None:
        raise HttpError(409, "turned_off", Message("The operator has not turned on notices by e-mail."))
    address = unicodedata.normalize("NFKC", typed).strip()
    if not ADDRESS.fullmatch(address) or "=?" in address:
        raise HttpError(422, "bad_address", Message("That is not an e-mail address."), "address")
    return address


def send(settings: Settings, contact: Contact, text: NoticeText) -> Delivery:
    if settings.smtp is None:
        return Delivery("dropped")
    message = _message(settings, settings.smtp, contact, text)
    try:
        with _connect(settings.smtp) as server:
            _secure(server, settings.smtp)
            server.send_message(message, to_addrs=[contact.address])
    except smtplib.SMTPRecipientsRefused as refusal:
        return _recipient_refused(*refusal.recipients[contact.address])
    except smtplib.SMTPDataError as refusal:
        # Every notice is a few plain lines, so what is refused is the sender, or the account's quota.
        fault = f"SMTP {refusal.smtp_code} {_without_addresses(refusal.smtp_error)}"
        return Delivery("site refused" if refusal.smtp_code >= 500 else "retry", fault=fault)
    except OSError as error:
        # The operator's server is down or will not have us, whoever the mail is for.
        return Delivery("site refused", quiet_everywhere=True, fault=f"{type(error).__name__}: {error}")
    return Delivery("sent")


def _recipient_refused(code: int, reply: bytes) -> Delivery:
    """The outcome of a refused recipient. A player is unsubscribed only by a reply that blames the mailbox."""
    words = _without_addresses(reply)
    fault = f"SMTP {code} {words}"
    enhanced = found[0] if (found := ENHANCED_CODE.search(words)) else ""
    if enhanced.startswith(("4.7.", "5.7.")) or (enhanced not in NO_SUCH_MAILBOX and ABOUT_THE_SITE.search(words)):
        return Delivery("site refused", fault=fault)
    if code < 500 or code == 552 or enhanced == "5.2.2":  # the last two are a full mailbox
        return Delivery("retry", fault=fault)
    says_so = code in (501, 551) or (code in (550, 553) and ABOUT_THE_MAILBOX.search(words))
    blames_mailbox = enhanced in NO_SUCH_MAILBOX if enhanced else says_so
    return Delivery("address refused" if blames_mailbox else "site refused", fault=fault)


def _without_addresses(reply: bytes | str) -> str:
    text = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    return " ".join(word for word in text.split() if "@" not in word)[:300]


def _message(settings: Settings, smtp: Smtp, contact: Contact, text: NoticeText) -> EmailMessage:
    footer = Message("To stop these notices, open {link}", link=settings.url + "/me")
    message = EmailMessage()
    message["From"], message["To"] = smtp.sender, contact.address
    # The email package would decode a name that looks like an encoded word, line breaks and all.
    message["Subject"] = " ".join(text.headline.split()).replace("=?", "= ?")[:200]
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain=_domain_of(smtp))
    message["Auto-Submitted"] = "auto-generated"
    parts = (text.headline, text.detail, text.link, footer.render(contact.language))
    message.set_content("\n\n".join(filter(None, parts)), cte="quoted-printable")
    return message


def _domain_of(smtp: Smtp) -> str:
    return parseaddr(smtp.sender)[1].rpartition("@")[2]


def _connect(smtp: Smtp) -> smtplib.SMTP:
    # Left to itself, smtplib would look up this computer's name, which can be slow, and put it in every mail.
    place = smtp.host, smtp.port, _domain_of(smtp)
    if smtp.tls_from_start:
        return smtplib.SMTP_SSL(*place, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
    return smtplib.SMTP(*place, timeout=TIMEOUT_SECONDS)


def _secure(server: smtplib.SMTP, smtp: Smtp) -> None:
    """Start TLS, unless the server is on this computer, and log in."""
    if not smtp.tls_from_start and not is_loopback(smtp.host):
        server.starttls(context=ssl.create_default_context())
    if smtp.user:
        server.login(smtp.user, smtp.password)
