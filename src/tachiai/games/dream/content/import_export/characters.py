"""A character in any of the forms that people paste or upload."""

from tachiai.files import decode_text
from tachiai.games.dream.content.import_export.ccfolia import from_ccfolia, looks_like_ccfolia
from tachiai.games.dream.content.import_export.udonarium import from_udonarium, looks_like_udonarium, xml_in
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.sheets.reader import ReadSheet, read_sheet
from tachiai.games.dream.content.starter import starter


def character_text(content: bytes) -> str:
    """The text of a file, or the XML in Udonarium's zip. Raises ContentError."""
    return xml_in(content) or decode_text(content)


def is_from_a_tabletop(text: str) -> bool:
    return looks_like_udonarium(text) or looks_like_ccfolia(text)


def read_character(text: str, library: Library | None = None) -> ReadSheet:
    """Read a text sheet, CCFOLIA's JSON or Udonarium's XML. Raises ContentError."""
    library = library or starter()
    if looks_like_udonarium(text):
        return from_udonarium(text, library)
    return from_ccfolia(text, library) if looks_like_ccfolia(text) else read_sheet(text, library.listed)
