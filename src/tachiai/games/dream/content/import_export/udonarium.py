"""To and from Udonarium's saved character: a zip that holds data.xml, and perhaps pictures."""

import re
import zlib
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, indent, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tachiai.core.errors import ContentError, Problem
from tachiai.files import MAX_BYTES, decode_text
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.pieces import Piece
from tachiai.games.dream.content.import_export.round_trip import piece_of, sheet_of
from tachiai.games.dream.content.import_export.statuses import EXACT, Value
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.reader import ReadSheet, looks_like_a_sheet
from tachiai.text import Language, Message

# XML 1.0 cannot hold these even as references, and one of them would spoil the whole file.
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
ON_THE_TABLE = {"location.name": "table", "location.x": "0", "location.y": "0", "posZ": "0", "rotate": "0", "roll": "0"}
ZIP_MARK = b"PK\3\4"
# No DOCTYPE can come first, so no entity can be declared.
XML_START = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?<(?:character|room)[\s>]")


def to_udonarium(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> bytes:
    """A zip to drop on an Udonarium table."""
    character = _character(piece_of(sheet, library, options, language), language)
    indent(character)
    xml = '<?xml version="1.0" encoding="UTF-8"?>\n' + NOT_IN_XML.sub("\ufffd", tostring(character, "unicode"))
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("data.xml"), xml, ZIP_DEFLATED)
    return content.getvalue()


def xml_in(content: bytes) -> str | None:
    """The data.xml in a zip, or None if the file is no such zip. Raises ContentError if that is too large."""
    if not content.startswith(ZIP_MARK):
        return None
    try:
        with ZipFile(BytesIO(content)) as archive:
            entry = next((each for each in archive.infolist() if each.filename.split("/")[-1] == "data.xml"), None)
            # Only these two are unpacked a part at a time.
            if entry is None or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                return None
            with archive.open(entry) as xml:
                return decode_text(xml.read(MAX_BYTES + 1))
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        return None


def looks_like_udonarium(text: str) -> bool:
    return bool(XML_START.match(text))


def from_udonarium(xml: str, library: Library) -> ReadSheet:
    """Read the one character in Udonarium's XML. Raises ContentError."""
    try:
        characters = list(fromstring(xml.strip().encode(errors="replace").decode()).iter("character"))
    except ParseError as error:
        message = Message("This is not an Udonarium character, since its XML is damaged.")
        raise ContentError([Problem(message, line=error.position[0])]) from None
    if len(characters) != 1:
        message = Message(
            "This Udonarium file holds {count} characters. Save the one that you want on its own.",
            count=len(characters),
        )
        raise ContentError([Problem(message)])
    return sheet_of(_piece(characters[0]), library)


def _piece(character: Element) -> Piece:
    status, params, notes = [], [], []
    detail = character.find("data/data[@name='detail']")
    for each in () if detail is None else detail.iterfind(".//data"):
        label, text = each.get("name", ""), (each.text or "").strip()
        if each.get("type") == "numberResource":
            status.append(Value(label, each.get("currentValue", text), text))
        elif each.get("type") == "note" and text:
            notes.append(text if looks_like_a_sheet(text) else f"{label}：{text}")
        elif text:
            params.append(Value(label, text))
    return Piece(
        name=character.findtext("data/data[@name='common']/data[@name='name']", ""),
        memo="\n---\n".join(notes),
        status=tuple(status),
        params=tuple(params),
        commands=character.findtext("chat-palette", "").strip(),
    )


def _character(piece: Piece, language: Language) -> Element:
    character = Element("character", ON_THE_TABLE)
    root = _data(character, "character")
    _data(_data(root, "image"), "imageIdentifier", type="image")
    common, detail = _data(root, "common"), _data(root, "detail")
    _data(common, "name", piece.name)
    _data(common, "size", 1)
    resources = _data(detail, Message("udonarium::Resources").render(language))
    for each in piece.status:
        _data(resources, each.label, each.max, type="numberResource", currentValue=str(each.value))
    numbers = _data(detail, Message("udonarium::Values").render(language))
    notes = _data(detail, Message("udonarium::Information").render(language))
    _data(notes, Message("udonarium::Sheet").render(language), piece.memo, type="note")
    for each in piece.params:
        _data(notes if each.label == EXACT else numbers, each.label, each.value)
    SubElement(character, "chat-palette", dicebot="DiceBot").text = piece.commands
    return character


def _data(parent: Element, name: str, value: object = "", **attributes: str) -> Element:
    element = SubElement(parent, "data", attributes, name=name)
    element.text = str(value)
    return element
