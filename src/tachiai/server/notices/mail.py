"""E-mail, through the operator's SMTP server."""

import re
import smtplib
import ssl
import unicodedata
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr

from tachiai.server.errors import HttpError
from tachiai.server.notices.delivery import TIMEOUT_SECONDS, Delivery, Text, is_loopback
from tachiai.server.settings import Settings, Smtp
from tachiai.store.contacts import Contact
from tachiai.text import Message

ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)


def checked_address(typed: str, settings: Settings) -> str:
    if settings.smtp is None:
        raise HttpError(409, "turned_off", Message("The operator has not turned on notices by e-mail."))
    address = unicodedata.normalize("NFKC", typed).strip()
    if not ADDRESS.fullmatch(address) or "=?" in address:
        raise HttpError(422, "bad_address", Message("That is not an e-mail address."), "address")
    return address


def send(settings: Settings, contact: Contact, text: Text) -> Delivery:
    if settings.smtp is None:
        return Delivery("dropped")
    message = _message(settings, settings.smtp, contact, text)
    try:
        with _connect(settings.smtp) as server:
            _secure(server, settings.smtp)
            server.send_message(message, to_addrs=[contact.address])
    except smtplib.SMTPRecipientsRefused as refusal:
        code, _ = refusal.recipients[contact.address]
        return Delivery("address refused" if code >= 500 else "retry", fault=f"SMTP {code}")
    except smtplib.SMTPDataError as refusal:
        return Delivery("dropped" if refusal.smtp_code >= 500 else "retry", fault=f"SMTP {refusal.smtp_code}")
    except OSError as error:
        # The operator's server is down or will not have us, whoever the mail is for.
        return Delivery("retry", quiet_everywhere=True, fault=f"{type(error).__name__}: {error}")
    return Delivery("sent")


def _message(settings: Settings, smtp: Smtp, contact: Contact, text: Text) -> EmailMessage:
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
    """Nothing leaves this computer in the clear."""
    if not smtp.tls_from_start and not is_loopback(smtp.host):
        server.starttls(context=ssl.create_default_context())
    if smtp.user:
        server.login(smtp.user, smtp.password)
