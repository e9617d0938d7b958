"""The match's secret, what is derived from it, and the function that turns a seed into a die (table-12)."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping, Sequence

import msgspec

from tachiai.core.errors import RecordError
from tachiai.text import Message

ROOT = "root"
"""In place of an epoch: the seed that all epochs' seeds come from. Its hash, published first, binds those to come."""


def _keyed_hash(key: str, message: bytes) -> bytes:
    """HMAC-SHA-256. `hmac.digest` would release the GIL, so on a busy server each die would wait to regain it."""
    return hmac.new(bytes.fromhex(key), message, "sha256").digest()


def seed_from(root: str, epoch: str) -> str:
    return _keyed_hash(root, epoch.encode()).hex()


def die(seed: str, entropy: Sequence[str], turn: str, actor: str, purpose: str, index: int, sides: int) -> int:
    """The value of one die. The bias of taking 256 bits modulo the sides is far too small ever to be seen."""
    message = msgspec.json.encode([list(entropy), turn, actor, purpose, index])
    return int.from_bytes(_keyed_hash(seed, message)) % sides + 1


def commitment(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Seeds:
    """Gives every seed and salt of one match. Knowing some of them tells nothing of the others."""

    __slots__ = ("_derived", "revealed", "secret")

    def __init__(self, secret: str | None, revealed: Mapping[tuple[str, bool], str] | None = None) -> None:
        self.secret = secret
        # A player's copy of a record has no secret, only the seeds that were revealed.
        self.revealed = revealed or {}
        self._derived: dict[tuple[str, bool], str] = {}

    @classmethod
    def random(cls) -> "Seeds":
        return cls(secrets.token_hex(32))

    @classmethod
    def seeded(cls, seed: int | str) -> "Seeds":
        return cls(hashlib.sha256(f"tachiai seed {seed}".encode()).hexdigest())

    def seed(self, epoch: str, secret: bool) -> str:
        key = (epoch, secret)
        if known := self.revealed.get(key) or self._derived.get(key):
            return known
        # Every roll needs its epoch's seed, which costs as much to derive as the dice themselves.
        self._derived[key] = derived = self._derive(epoch, secret)
        return derived

    def _derive(self, epoch: str, secret: bool) -> str:
        if epoch == ROOT:
            return seed_from(self._known_secret, "secret dice" if secret else "open dice")
        return seed_from(self.seed(ROOT, secret), epoch)

    def salt(self, entry_number: int) -> str:
        # An order needs only one, and this form measures quicker than `_keyed_hash` on a server.
        return hmac.digest(bytes.fromhex(self._known_secret), f"salt {entry_number}".encode(), "sha256").hex()[:32]

    @property
    def _known_secret(self) -> str:
        if self.secret is None:
            raise RecordError(Message("The record lacks a seed that its dice need."))
        return self.secret
