"""Skills and other content in a file."""

from tachiai.files import Document, conform
from tachiai.games.dream.content.library import Library, Shelf
from tachiai.games.dream.content.loader import loaded_shelf
from tachiai.text.spelling import fold

FORMAT = "dream/1"


def shelf_in(document: Document, library: Library) -> Shelf:
    """What a file adds to a library. Raises ContentError, whose problems have their lines."""
    data = document.data
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if (fold(key), fold(str(value))) != ("format", FORMAT)}
    return document.loaded(lambda _: loaded_shelf(conform(data, Shelf), library, ()))
