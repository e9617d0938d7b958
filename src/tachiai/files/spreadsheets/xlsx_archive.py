"""The zip archive that an xlsx file is, unpacked within limits before anything parses it."""

import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import MAX_SHEETS, TOO_LARGE_UNPACKED

MAX_UNPACKED = 5_000_000
MAX_PARTS = 500
# Parsing takes its time by the tag, and again for each sheet, even if all of them name one part.
MAX_TAGS = 300_000
SHEET_TAG = re.compile(rb"[<:]sheet\s")


def unpacked(content: bytes) -> BytesIO:
    """The same archive without compression. The sizes that it states are not trusted."""
    plain, room, tags = BytesIO(), MAX_UNPACKED, 0
    with ZipFile(BytesIO(content)) as source, ZipFile(plain, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if len(parts) > MAX_PARTS:
            raise ContentError([Problem(TOO_LARGE_UNPACKED)])
        for name, part in parts.items():
            # Only these two methods can be stopped part way.
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile(name)
            with source.open(part) as stream:
                data = stream.read(room + 1)
            room -= len(data)
            tags += data.count(b"<")
            if room < 0 or tags > MAX_TAGS or len(SHEET_TAG.findall(data.replace(b"\0", b""))) > MAX_SHEETS:
                raise ContentError([Problem(TOO_LARGE_UNPACKED)])
            target.writestr(name, data)
    return plain
