"""One process's counters, one for each limit on clients."""

from tachiai.server.middleware.limits import Limits
from tachiai.server.middleware.rate_limit import ConcurrencyLimit, RateLimit
from tachiai.table.time import HOUR, MINUTE
from tachiai.text import Message

BODY_BYTES_OF_ONE_CLIENT = 60_000_000
BODY_BYTES_IN_ALL = 200_000_000


class Quotas:
    def __init__(self, limits: Limits) -> None:
        uploading = Message("Too many files have come from your network.")
        self.requests = RateLimit(limits.requests, MINUTE, Message("Too many requests have come from your network."))
        self.uploads = RateLimit(limits.uploads, MINUTE, uploading)
        self.matches = RateLimit(limits.matches, HOUR, Message("Too many tables have been made from your network."))
        self.bot_matches = RateLimit(
            limits.bot_matches, HOUR, Message("Too many tables of bots alone have been made from your network.")
        )
        self.chat = RateLimit(limits.chat, MINUTE, Message("You are writing too fast."))
        self.sockets = ConcurrencyLimit(
            limits.sockets, limits.all_sockets, Message("Too many tables are open from your network. Close some tabs.")
        )
        self.body_bytes = ConcurrencyLimit(BODY_BYTES_OF_ONE_CLIENT, BODY_BYTES_IN_ALL, uploading)

    def admit_match(self, client: str, has_people: bool) -> None:
        """Count a new match. One with no person to wait for counts twice, since bots play it at the server's cost."""
        if not has_people:
            self.bot_matches.spend(client)
        self.matches.spend(client)
