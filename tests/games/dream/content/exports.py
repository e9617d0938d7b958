"""Characters to and from other tabletops, by default under the starter set and the usual rule values."""

from tachiai.games.dream.content.import_export import ccfolia, udonarium
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.starter import starter


def to_ccfolia(sheet, library=None, options=None, language="ja"):
    return ccfolia.to_ccfolia(sheet, library or starter(), options or RoomOptions(), language)


def from_ccfolia(text, library=None):
    return ccfolia.from_ccfolia(text, library or starter())


def to_udonarium(sheet, language="ja"):
    return udonarium.to_udonarium(sheet, starter(), RoomOptions(), language)
