"""One process's meters, one for each limit."""

from tachiai.server.middleware.limits import Limits
from tachiai.server.middleware.rate_limit import Holdings, Rate
from tachiai.table.time import HOUR, MINUTE
from tachiai.text import Message

BODY_BYTES_OF_ONE_CLIENT = 60_000_000
BODY_BYTES_IN_ALL = 200_000_000


class Quotas:
    def __init__(self, limits: Limits) -> None:
        uploading = Message("Too many files have come from your network.")
        self.requests = Rate(limits.requests, MINUTE, Message("Too many requests have come from your network."))
        self.uploads = Rate(limits.uploads, MINUTE, uploading)
        self.matches = Rate(limits.matches, HOUR, Message("Too many matches have been made from your network."))
        self.bot_matches = Rate(
            limits.bot_matches, HOUR, Message("Too many matches between bots have been made from your network.")
        )
        self.chat = Rate(limits.chat, MINUTE, Message("You are writing too fast."))
        self.sockets = Holdings(
            limits.sockets, limits.all_sockets, Message("Too many matches are open from your network. Close some tabs.")
        )
        self.body_bytes = Holdings(BODY_BYTES_OF_ONE_CLIENT, BODY_BYTES_IN_ALL, uploading)

    def admit_match(self, client: str, has_people: bool) -> None:
        """With no person to wait for, bots play a whole match at the server's cost."""
        if not has_people:
            self.bot_matches.spend(client)
        self.matches.spend(client)
