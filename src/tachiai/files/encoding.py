"""Bytes to text, in whichever encoding a Japanese or English editor saved them."""

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import MAX_BYTES, TOO_LARGE
from tachiai.text import Message

ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc-jp", "iso-2022-jp", "iso-2022-jp-ext", "iso-2022-jp-2004"),
)
DOS_END_OF_FILE = "\x1a"
NOT_TEXT = Message("This is not a text file, or its character encoding is not known. Save it as UTF-8 text.")


def decode_text(content: bytes) -> str:
    """The text of a file of limited size, with `\\n` line endings."""
    if len(content) > MAX_BYTES:
        raise ContentError([Problem(TOO_LARGE)])
    text = with_plain_line_endings(decoded(content)).lstrip("\ufeff").removesuffix(DOS_END_OF_FILE)
    if "\0" in text:
        raise ContentError([Problem(NOT_TEXT)])
    return text


def decoded(content: bytes) -> str:
    import chardet  # Here, so that a command that reads no file does not wait for it.

    # What matches none of them then fails to decode, where any other guess would garble it in silence.
    found = chardet.detect(
        content, include_encodings=ENCODINGS, no_match_encoding="utf-8", max_bytes=len(content) + 1, compat_names=False
    )
    if found["encoding"] is None:
        raise ContentError([Problem(NOT_TEXT)])
    try:
        return content.decode(found["encoding"])
    except UnicodeDecodeError:
        raise ContentError([Problem(NOT_TEXT)]) from None


def with_plain_line_endings(text: str) -> str:
    # CR CR LF is what a CRLF file becomes after a second conversion.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
