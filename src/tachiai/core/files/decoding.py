"""Bytes to text, in whichever encoding a Japanese or English editor saved them."""

import codecs
import re

from tachiai.core.errors import ContentError, Problem
from tachiai.core.files.limits import MAX_BYTES, TOO_LARGE
from tachiai.text import Message

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
JAPANESE_ENCODINGS = ("cp932", "euc_jp", "euc_jis_2004")
DOS_END_OF_FILE = "\x1a"

EVERYDAY = re.compile("[\t\n\r -~\u3000-\u30ff\uff01-\uff5e]")
# What EUC-JP turns into when it is read as Shift_JIS: half-width kana, private characters and controls.
GARBLED = re.compile("[\x80-\x9f\ue000-\uf8ff\uff61-\uff9f]")
JAPANESE_WORD = re.compile("[^\x00-\x7f]{2}")
KANJI_IN_LATIN_WORD = re.compile("[A-Za-z][\u4e00-\ufaff\uff61-\uff9f]|[\u4e00-\ufaff\uff61-\uff9f][A-Za-z]")


def decode_text(content: bytes) -> str:
    """The text of a file, with `\\n` line endings. Raises ContentError rather than return garbled names."""
    if len(content) > MAX_BYTES:
        raise ContentError([Problem(TOO_LARGE)])
    text = with_plain_line_endings(decoded(content)).lstrip("\ufeff").removesuffix(DOS_END_OF_FILE)
    if "\0" in text:
        raise not_text()
    return text


def decoded(content: bytes) -> str:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return strictly(content, encoding)
    if b"\0" in content:
        return unmarked_utf16(content)
    if is_mostly_utf8(content):
        return strictly(content, "utf-8")
    candidates = [text for text in readings(content, JAPANESE_ENCODINGS) if not is_garbled_latin(text)]
    if not candidates:
        raise ContentError([Problem(Message("The file's character encoding is not known. Save it as UTF-8."))])
    return min(candidates, key=lambda text: len(GARBLED.findall(text)))


def strictly(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = with_plain_line_endings(content[: error.start].decode(encoding)).count("\n") + 1
        message = Message("A character on this line is damaged. Type it again and save the file as UTF-8.")
        raise ContentError([Problem(message, line=line)]) from None


def unmarked_utf16(content: bytes) -> str:
    candidates = readings(content, ("utf-16-le", "utf-16-be"))
    best = max(candidates, key=everyday_share, default="")
    if everyday_share(best) < 0.25:
        raise not_text()
    return best


def readings(content: bytes, encodings: tuple[str, ...]) -> list[str]:
    found = []
    for encoding in encodings:
        try:
            found.append(content.decode(encoding))
        except UnicodeDecodeError:
            continue
    return found


def everyday_share(text: str) -> float:
    return len(EVERYDAY.findall(text)) / max(len(text), 1)


def is_mostly_utf8(content: bytes) -> bool:
    """UTF-8 with a damaged byte is often valid Shift_JIS, and must not be read as that."""
    sound = content.decode("utf-8", "ignore")
    damaged = len(content.decode("utf-8", "replace")) - len(sound)
    beyond_ascii = len(sound) - len(sound.encode("ascii", "ignore"))
    return damaged * 3 <= beyond_ascii


def is_garbled_latin(text: str) -> bool:
    """In a Western encoding, an accent and the letter after it are often one valid Shift_JIS kanji."""
    return bool(KANJI_IN_LATIN_WORD.search(text)) and not JAPANESE_WORD.search(text)


def with_plain_line_endings(text: str) -> str:
    # CR CR LF is what a CRLF file becomes after a second conversion.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def not_text() -> ContentError:
    return ContentError([Problem(Message("This is not a text file: it holds NUL bytes. Save it as UTF-8 text."))])
