"""The text that a channel is given to send, and its report of how that went."""

import ipaddress
from typing import Literal

from msgspec import Struct

TIMEOUT_SECONDS = 10


class NoticeText(Struct, frozen=True):
    headline: str
    """It may hold names that users chose."""
    detail: str
    link: str


class Delivery(Struct, frozen=True):
    outcome: Literal["sent", "retry", "site refused", "dropped", "address refused"]
    """A site that is refused is for its operator to mend, and the notice waits for that."""
    quiet_for: float = 0
    """Seconds before anything more may be sent to this address."""
    quiet_everywhere: bool = False
    fault: str = ""
    """For the operator's log, so it never holds the address."""
    new_address: str | None = None
    """Where later notices are to go."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
