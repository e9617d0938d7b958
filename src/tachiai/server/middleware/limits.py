"""How much one client may do. Each is far above what a club behind one address needs, and 0 lifts it."""

from msgspec import Struct


class Limits(Struct, frozen=True, kw_only=True, rename="kebab"):
    requests: int = 20_000
    """A minute, from one address. A socket's frames count too."""
    uploads: int = 600
    """A minute, from one address."""
    matches: int = 1000
    """An hour, from one address."""
    bot_matches: int = 120
    """An hour, from one address, of those that bots play by themselves."""
    chat: int = 120
    """Lines a minute, from one seat."""
    sockets: int = 500
    """Open at once, from one address."""
    all_sockets: int = 10_000


NAMES = dict(zip(Limits.__struct_encode_fields__, Limits.__struct_fields__, strict=True))
LIFTED = Limits(**dict.fromkeys(NAMES.values(), 0))
