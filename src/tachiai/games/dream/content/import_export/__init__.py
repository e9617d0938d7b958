"""Characters to and from other virtual tabletops (dice-6)."""

from tachiai.games.dream.content.import_export.ccfolia import from_ccfolia, looks_like_ccfolia, to_ccfolia
from tachiai.games.dream.content.import_export.characters import character_text, is_from_a_tabletop, read_character
from tachiai.games.dream.content.import_export.udonarium import to_udonarium

__all__ = [
    "character_text",
    "from_ccfolia",
    "is_from_a_tabletop",
    "looks_like_ccfolia",
    "read_character",
    "to_ccfolia",
    "to_udonarium",
]
