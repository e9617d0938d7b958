"""An entry of the record, and the two hashes that chain it to the one before.

`digest` covers the whole entry and is salted, so it tells nothing. `head` covers the public events and the digest,
and moves only when something public happens. So anyone can check the heads without learning a secret, or how many
there are, and one head still pins down all that came before it.
"""

import hashlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tachiai.core.causes import Cause, Checkpoint, Correction, Opening
from tachiai.core.events import Data, is_visible

SETS_THE_SETUP = Opening | Correction
canonical = msgspec.json.Encoder(order="sorted").encode


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    step: int
    """How many entries with a public event there are, up to and including this one."""
    revision: Annotated[int, Meta(ge=1)]
    at: str | None = None
    cause: Cause
    events: list[Data]
    checkpoint: Checkpoint | None = None
    salt: str
    digest: str = ""
    head: str = ""

    @property
    def setup(self) -> Any:
        """The content and options that the entry brings in, or None."""
        return self.cause.setup if isinstance(self.cause, SETS_THE_SETUP) else None

    @property
    def is_public(self) -> bool:
        return any(is_visible(event, None) for event in self.events)


def hash_of(value: object) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def origin(game: str) -> str:
    """What stands for the digest and the head before the first entry."""
    return hash_of(["tachiai", game])


def digest_of(entry: Entry, previous_digest: str) -> str:
    body = [entry.step, entry.revision, entry.at, entry.cause, entry.events, entry.checkpoint]
    return hash_of([previous_digest, entry.salt, body])


def head_of(events: list[Data], step: int, at: str | None, digest: str, previous_head: str) -> str:
    public = [event for event in events if is_visible(event, None)]
    return hash_of([previous_head, step, at, public, digest]) if public else previous_head
