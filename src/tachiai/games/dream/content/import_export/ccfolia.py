"""To and from CCFOLIA's clipboard JSON."""

import json
import re
from typing import Literal

import msgspec
from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files import read_document
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.pieces import Piece
from tachiai.games.dream.content.import_export.round_trip import piece_of, sheet_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.reader import ReadSheet, looks_like_a_sheet
from tachiai.text import Language, Message

# A post may quote the JSON, fence it, and have words before and after it.
QUOTE = re.compile(r"^(?:[ \t]*+[>＞])++", re.MULTILINE)
START = re.compile(r"^[ \t\ufeff]*+(?:`{1,3}\w*+ *+)?(?=\{)", re.MULTILINE)
KIND = re.compile(r'["“]kind["”]\s*:\s*["“]character["”]')


class Clipboard(Struct, frozen=True):
    kind: Literal["character"]
    data: Piece


def to_ccfolia(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> str:
    """What to paste into a CCFOLIA room."""
    piece = piece_of(sheet, library, options, language)
    return json.dumps(msgspec.to_builtins(Clipboard("character", piece)), ensure_ascii=False)


def from_ccfolia(text: str, library: Library) -> ReadSheet:
    """Read any CCFOLIA character, wherever it was made. Raises ContentError."""
    document = read_document((_json_in(text) or text).encode(errors="replace"), "character.json")
    try:
        # Encoding refuses the half of a surrogate pair that JSON can spell.
        piece = msgspec.json.decode(msgspec.json.encode(document.data), type=Clipboard).data
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ContentError([Problem(Message("This is not a CCFOLIA character: {reason}", reason=error))]) from None
    return sheet_of(piece, library)


def looks_like_ccfolia(text: str) -> bool:
    return bool(KIND.search(_json_in(text)))


def _json_in(text: str) -> str:
    """The JSON in a post, kept on the lines where it was so that a fault has its true line. Empty if there is none."""
    text = QUOTE.sub("", text)
    start = START.search(text)
    if start is None or looks_like_a_sheet(before := text[: start.start()]):
        return ""
    end = text.rfind("}") + 1
    return "\n" * before.count("\n") + text[start.end() : end if end > start.end() else None]
