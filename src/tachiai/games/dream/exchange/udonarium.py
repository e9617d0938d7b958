"""To Udonarium's saved character: a zip that holds data.xml."""

import re
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.options import Options
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.exchange.palettes import counters_of, numbers_of, palette_of
from tachiai.games.dream.sheets.writing import write_sheet
from tachiai.text import Language, Message, render

# XML 1.0 cannot hold these even as references, and one of them would spoil the whole file.
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
ON_THE_TABLE = {"location.name": "table", "location.x": "0", "location.y": "0", "posZ": "0", "rotate": "0", "roll": "0"}


def to_udonarium(
    sheet: Sheet, library: Library | None = None, options: Options | None = None, language: Language = "ja"
) -> bytes:
    """A zip to drop on an Udonarium table. The library and options are the room's, or else the starter set's."""
    character = _character(sheet, library or starter(), options or Options(), language)
    indent(character)
    xml = '<?xml version="1.0" encoding="UTF-8"?>\n' + NOT_IN_XML.sub("\ufffd", tostring(character, "unicode"))
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("data.xml"), xml, ZIP_DEFLATED)
    return content.getvalue()


def _character(sheet: Sheet, library: Library, options: Options, language: Language) -> Element:
    hp, speed = hp_of(sheet, library, options), speed_of(sheet, library, options)
    character = Element("character", ON_THE_TABLE)
    root = _data(character, "character")
    _data(_data(root, "image"), "imageIdentifier", type="image")
    common, detail = _data(root, "common"), _data(root, "detail")
    _data(common, "name", render(sheet.name, language))
    _data(common, "size", 1)
    resources = _data(detail, Message("udonarium::Resources").render(language))
    for label, (value, most) in counters_of(sheet, hp, options, language).items():
        _data(resources, label, most, type="numberResource", currentValue=str(value))
    numbers = _data(detail, Message("udonarium::Values").render(language))
    for label, value in numbers_of(sheet, hp, speed, options, language).items():
        _data(numbers, label, value)
    notes = _data(detail, Message("udonarium::Information").render(language))
    text = write_sheet(sheet, library, options, language)
    _data(notes, Message("udonarium::Sheet").render(language), text, type="note")
    SubElement(character, "chat-palette", dicebot="DiceBot").text = palette_of(sheet, library, language)
    return character


def _data(parent: Element, name: str, value: object = "", **attributes: str) -> Element:
    element = SubElement(parent, "data", attributes, name=name)
    element.text = str(value)
    return element
