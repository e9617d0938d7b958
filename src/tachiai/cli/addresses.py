"""The addresses that `tachiai serve` listens on, gives out and sends to."""

import os
import re
import socket
from email.utils import parseaddr
from urllib.parse import SplitResult, unquote, urlsplit

import ifaddr

from tachiai.core.errors import TachiaiError
from tachiai.server.settings import Smtp
from tachiai.text import Message

PASSWORD_VARIABLE = "TACHIAI_SMTP_PASSWORD"
VIRTUAL_ADAPTER = re.compile(
    r"virtual|vmware|vethernet|docker|^br-|^veth|^virbr|^vmnet|^u?tun|tailscale", re.IGNORECASE
)
SMTP_PORTS = {"smtp": 587, "smtps": 465}


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, UnicodeError) as error:
        message = Message(
            "Cannot listen on {host}, port {port}: {reason}. If it is in use, choose another with --port.",
            host=host,
            port=port,
            reason=getattr(error, "strerror", None) or error,
        )
        raise TachiaiError(message) from error
    # asyncio does this only for sockets that it makes, and without it small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home network first."""
    found = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), not address.ip.startswith("192.168."), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(("127.", "169.254."))
    ]
    if not found:
        raise TachiaiError(Message("This computer is on no network. Connect it, or give --public-url."))
    return [address for *_, address in sorted(found)]


def _split(url: str, schemes: tuple[str, ...]) -> SplitResult | None:
    try:
        parts = urlsplit(url.strip())
        is_plain = parts.path in ("", "/") and not parts.query and not parts.fragment and parts.port != 0
    except ValueError:
        return None
    return parts if parts.scheme in schemes and parts.hostname and is_plain else None


def checked_public_url(url: str | None) -> str | None:
    if url is None:
        return None
    parts = _split(url, ("http", "https"))
    if parts is None or parts.username:
        raise TachiaiError(Message("--public-url takes an address such as https://duel.example.org, with no path."))
    return f"{parts.scheme}://{parts.netloc}"


def smtp_from(url: str | None, sender: str | None) -> Smtp | None:
    if url is None and sender is None:
        return None
    parts = _split(url or "", tuple(SMTP_PORTS))
    if parts is None or parts.password:
        raise TachiaiError(
            Message("--smtp takes smtp://USER@HOST:PORT or smtps://…. Put the password in TACHIAI_SMTP_PASSWORD.")
        )
    if not sender or "@" not in parseaddr(sender)[1] or not sender.isprintable():
        raise TachiaiError(Message("--smtp needs --mail-from, with the sender's address."))
    port, user = parts.port or SMTP_PORTS[parts.scheme], unquote(parts.username or "")
    return Smtp(str(parts.hostname), port, sender, parts.scheme == "smtps", user, os.environ.get(PASSWORD_VARIABLE, ""))
