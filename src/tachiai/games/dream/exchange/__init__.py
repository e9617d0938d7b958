"""Characters to and from other virtual tabletops (dice-6)."""

from tachiai.games.dream.exchange.ccfolia import from_ccfolia, looks_like_ccfolia, read_character, to_ccfolia
from tachiai.games.dream.exchange.udonarium import to_udonarium

__all__ = ["from_ccfolia", "looks_like_ccfolia", "read_character", "to_ccfolia", "to_udonarium"]
