"""Discord's Execute Webhook call."""

import math
import re
import ssl
import unicodedata
from functools import cache
from importlib.metadata import version
from urllib.parse import quote

import httpx
from msgspec.structs import replace

from tachiai.server.errors import HttpError
from tachiai.server.notices.delivery import TIMEOUT_SECONDS, Delivery, NoticeText, is_loopback
from tachiai.server.settings import Settings
from tachiai.store.contacts import Contact
from tachiai.text import Message

DISCORD_HOSTS = ("discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com")
# The whole address is matched, so that no parser can read another host out of it.
WEBHOOK = re.compile(
    r"(?P<scheme>https?)://(?P<place>(?P<host>[a-z0-9.-]+)(:\d{1,5})?)/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?",
    re.ASCII,
)
LONGEST_CONTENT = 2000
SUPPRESS_EMBEDS = 1 << 2
LONGEST_QUIET = 86400
# Discord's own codes, in the body of a refusal.
UNKNOWN_CHANNEL, NEEDS_A_THREAD = "10003", "220001"
THREAD_NAME = "tachiai"


def is_allowed(url: str, settings: Settings) -> bool:
    found = WEBHOOK.fullmatch(url)
    if found is None or found["place"] not in settings.webhook_hosts:
        return False
    return found["scheme"] == "https" or is_loopback(found["host"])


def checked_url(typed: str, settings: Settings) -> str:
    if not settings.webhook_hosts:
        raise HttpError(409, "turned_off", Message("The operator has not turned on notices by Discord."))
    if not is_allowed(url := typed.strip(), settings):
        message = Message(
            "A webhook's address looks like https://{host}/api/webhooks/ID/TOKEN.", host=settings.webhook_hosts[0]
        )
        raise HttpError(422, "bad_webhook", message, "url")
    return url


def checked_user_id(typed: str) -> str:
    user_id = unicodedata.normalize("NFKC", typed).strip()
    if user_id and not re.fullmatch(r"[0-9]{5,20}", user_id):
        message = Message("A Discord user ID is a long number, not a name. Use Copy User ID in Discord.")
        raise HttpError(422, "bad_user_id", message, "user_id")
    return user_id


def as_plain_text(text: str) -> str:
    """The text on one line, escaped so that Discord finds no markdown, link or mention in it."""
    escaped = re.sub(r"([\\*_~`|<>\[\]()#-])", r"\\\1", " ".join(text.split()))
    return escaped.replace("@", "@\u200b").replace("://", ":\u200b//")


def send(settings: Settings, contact: Contact, text: NoticeText) -> Delivery:
    if not is_allowed(contact.address, settings):
        return Delivery("dropped")
    mention = f"<@{contact.mention}> " if contact.mention else ""
    words = f"{mention}{as_plain_text(text.headline)}\n{as_plain_text(text.detail)}".rstrip()
    payload = {
        "content": f"{words[: LONGEST_CONTENT - len(text.link) - 1]}\n{text.link}",
        "allowed_mentions": {"parse": [], "users": [contact.mention] if contact.mention else []},
        "flags": SUPPRESS_EMBEDS,
    }
    # Without `wait`, Discord reports success even for a message that it did not save.
    url = httpx.URL(contact.address).copy_add_param("wait", "true")
    agent = f"DiscordBot ({quote(settings.url, safe=':/[]')}, {version('tachiai')})"
    try:
        # A redirect could lead to a host that the operator has not allowed.
        with httpx.Client(verify=_tls(), timeout=TIMEOUT_SECONDS, trust_env=False, follow_redirects=False) as client:
            reply = client.post(url, json=payload, headers={"User-Agent": agent})
            if _field_of(reply, "code") == NEEDS_A_THREAD:
                reply = client.post(url, json=payload | {"thread_name": THREAD_NAME}, headers={"User-Agent": agent})
                return _in_new_thread(settings, contact, reply)
    except httpx.HTTPError as error:
        return Delivery("retry", fault=type(error).__name__)
    return _delivery_of(reply)


def _in_new_thread(settings: Settings, contact: Contact, reply: httpx.Response) -> Delivery:
    """The outcome of a notice that started a thread in a forum. Later notices are to follow it there."""
    thread = f"{contact.address}?thread_id={_field_of(reply, 'channel_id')}"
    return replace(_delivery_of(reply), new_address=thread if is_allowed(thread, settings) else None)


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _delivery_of(reply: httpx.Response) -> Delivery:
    headers = reply.headers
    if reply.is_success:
        exhausted = headers.get("X-RateLimit-Remaining") == "0"
        return Delivery("sent", _seconds(headers.get("X-RateLimit-Reset-After")) if exhausted else 0)
    code = _field_of(reply, "code")
    fault = f"HTTP {reply.status_code}" + (f", code {code}" if code else "")
    if reply.status_code == 429:
        wait = max(_seconds(headers.get("Retry-After")), _seconds(_field_of(reply, "retry_after")))
        return Delivery("retry", wait, quiet_everywhere="X-RateLimit-Global" in headers, fault=fault)
    if reply.status_code == 403 and code is None:
        # Not Discord's answer, but that of a firewall before it, which turns away this computer.
        return Delivery("site refused", quiet_everywhere=True, fault=fault)
    # Discord restricts a server that keeps calling a deleted webhook.
    if reply.status_code in (401, 403, 404) or code == UNKNOWN_CHANNEL:
        return Delivery("address refused", fault=fault)
    return Delivery("retry" if reply.is_server_error else "dropped", fault=fault)


def _field_of(reply: httpx.Response, name: str) -> str | None:
    try:
        return str(reply.json()[name])
    except (ValueError, LookupError, TypeError):
        return None


def _seconds(text: str | None) -> float:
    try:
        seconds = float(text or 0)
    except ValueError:
        return 0
    return min(max(seconds, 0), LONGEST_QUIET) if math.isfinite(seconds) else 0
