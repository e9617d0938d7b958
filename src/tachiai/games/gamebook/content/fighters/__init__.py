"""The bundled fighters, and the model of fencing from which their books are derived. Internal."""

from tachiai.games.gamebook.content.fighters.bundled import BUNDLED, bundled_book, bundled_style
from tachiai.games.gamebook.content.fighters.derivation import derive_book
from tachiai.games.gamebook.content.fighters.style import Style

__all__ = ["BUNDLED", "Style", "bundled_book", "bundled_style", "derive_book"]
