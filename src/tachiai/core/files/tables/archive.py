"""The zip archive that an xlsx file is, unpacked within limits before anything parses it."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tachiai.core.errors import ContentError, Problem
from tachiai.text import Message

MAX_UNPACKED = 5_000_000
MAX_PARTS = 500
TOO_LARGE = Message(
    "The workbook is too large once unpacked. The limits are {limit} bytes and {parts} parts.",
    limit=format(MAX_UNPACKED, ","),
    parts=MAX_PARTS,
)


def unpacked(content: bytes) -> BytesIO:
    """The same archive without compression. The sizes that it states are not trusted."""
    plain, room = BytesIO(), MAX_UNPACKED
    with ZipFile(BytesIO(content)) as source, ZipFile(plain, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if len(parts) > MAX_PARTS:
            raise ContentError([Problem(TOO_LARGE)])
        for name, part in parts.items():
            # Only these two methods can be stopped part way.
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile(name)
            with source.open(part) as stream:
                data = stream.read(room + 1)
            room -= len(data)
            if room < 0:
                raise ContentError([Problem(TOO_LARGE)])
            target.writestr(name, data)
    return plain
