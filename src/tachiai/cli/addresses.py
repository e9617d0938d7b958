"""The addresses that `tachiai serve` listens on, gives out and sends to."""

import ipaddress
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
UNREAD_MILLISECONDS = 60_000
SENDER = re.compile(r"[!-~]+@[\w.-]+", re.ASCII)
PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*/?", re.ASCII)
DEFAULT_PORTS = {"http": 80, "https": 443}
SMTP_PORTS = {"smtp": 587, "smtps": 465}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both_families)
    except (OSError, TypeError, UnicodeError) as error:
        message = Message(
            "Cannot listen on {host}, port {port}: {reason}. If it is in use, choose another with --port.",
            host=host,
            port=port,
            reason=getattr(error, "strerror", None) or error,
        )
        raise TachiaiError(message) from error
    # asyncio does this only for sockets that it makes, and without it small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Closing waits for what is unsent, which a client that has stopped reading would make last for ever.
    if give_up := getattr(socket, "TCP_USER_TIMEOUT", None):
        listener.setsockopt(socket.IPPROTO_TCP, give_up, UNREAD_MILLISECONDS)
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
        is_plain = PREFIX.fullmatch(parts.path) and not parts.query and not parts.fragment and parts.port != 0
    except ValueError:
        return None
    return parts if parts.scheme in schemes and parts.hostname and is_plain else None


def checked_public_url(url: str | None) -> str | None:
    if url is None:
        return None
    parts = _split(url, ("http", "https"))
    host = _in_ascii(host_of(url)) if parts and "@" not in parts.netloc else None
    if parts is None or host is None:
        raise TachiaiError(
            Message("--public-url takes an address such as https://play.example.org or https://example.org/play.")
        )
    # As a browser writes it in Host and Origin.
    port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}{parts.path.rstrip('/')}"


def host_of(url: str) -> str:
    return urlsplit(url.strip()).hostname or ""


def _in_ascii(host: str) -> str | None:
    try:
        encoded = host.strip().encode("idna").decode().lower()
    except UnicodeError:
        return None
    return encoded if re.fullmatch(r"[a-z0-9._-]+|[0-9a-f.]*:[0-9a-f.]*:[0-9a-f:.]*|\*", encoded) else None


def checked_host_name(typed: str) -> str:
    if (name := _in_ascii(typed)) is None:
        raise TachiaiError(Message("--allow-host takes a name with no port, such as play.example.org, or * for any."))
    return name


def checked_proxy(typed: str) -> str:
    try:
        return str(ipaddress.ip_network(typed.strip(), strict=False))
    except ValueError:
        raise TachiaiError(Message("--trusted-proxy takes an IP address, or a network such as 10.0.0.0/24.")) from None


def metrics_address(typed: str) -> tuple[str, int]:
    host, _, port = typed.strip().rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise TachiaiError(Message("--metrics takes PORT or HOST:PORT, such as 9464."))
    return host.strip("[]") or "127.0.0.1", int(port)


def checked_webhook_host(typed: str) -> str:
    host = typed.strip().lower()
    if not re.fullmatch(r"[a-z0-9.-]+(:[0-9]{1,5})?", host):
        raise TachiaiError(Message("--webhook-host takes HOST or HOST:PORT, such as chat.example.org."))
    return host


def smtp_from(url: str | None, sender: str | None) -> Smtp | None:
    if url is None and sender is None:
        return None
    parts = _split(url or "", tuple(SMTP_PORTS))
    if parts is None or parts.password or parts.path.strip("/"):
        raise TachiaiError(
            Message("--smtp takes smtp://USER@HOST:PORT or smtps://…. Put the password in TACHIAI_SMTP_PASSWORD.")
        )
    if not sender or not SENDER.fullmatch(parseaddr(sender)[1]) or not sender.isprintable():
        raise TachiaiError(Message("--smtp needs --mail-from, with the sender's address."))
    port, user = parts.port or SMTP_PORTS[parts.scheme], unquote(parts.username or "")
    password = os.environ.get(PASSWORD_VARIABLE, "")
    if user and not (password and (user + password).isascii()):
        raise TachiaiError(Message("--smtp with a user needs TACHIAI_SMTP_PASSWORD, and both must be ASCII."))
    return Smtp(str(parts.hostname), port, sender, parts.scheme == "smtps", user, password)
