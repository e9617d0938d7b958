"""Sending a stored file, or the range of it that is asked for. Safari plays no music without ranges."""

import re
from collections.abc import Iterator

from starlette.responses import Response, StreamingResponse

from tachiai.server.calls import HttpCall
from tachiai.store import media
from tachiai.store.database import Database
from tachiai.store.media import MediaFile

KEPT_BY_THE_BROWSER = {"Cache-Control": "private, max-age=3600", "Vary": "Cookie, Authorization"}
ONE_RANGE = re.compile(r"bytes=(?:(?P<first>[0-9]{1,18})-(?P<last>[0-9]{1,18})?|-(?P<suffix>[0-9]{1,18}))")
# A listener's browser reads slowly, and only this much waits in memory for it.
BYTES_AT_ONCE = 2_000_000


def response_with(call: HttpCall, file: MediaFile) -> Response:
    """An ID is made from the content, so it serves as the ETag."""
    asked, tag = call.headers, f'"{file.id}"'
    headers = KEPT_BY_THE_BROWSER | {"ETag": tag, "Accept-Ranges": "bytes"}
    if tag in asked.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    wanted = range_in(asked.get("range", ""), file.size) if asked.get("if-range", tag) == tag else None
    if wanted is None:
        wanted, status = range(file.size), 200
    elif wanted:
        headers["Content-Range"], status = f"bytes {wanted[0]}-{wanted[-1]}/{file.size}", 206
    else:
        return Response(status_code=416, headers={"Content-Range": f"bytes */{file.size}"})
    headers["Content-Length"] = str(len(wanted))
    return StreamingResponse(_parts(call.site.database, file.id, wanted), status, headers, file.media_type)


def range_in(header: str, size: int) -> range | None:
    """Empty if it lies outside the file. None for anything but one range, which RFC 9110 lets a server ignore."""
    found = ONE_RANGE.fullmatch(header)
    if found is None:
        return None
    if found["suffix"]:
        return range(max(size - int(found["suffix"]), 0), size)
    stop = int(found["last"]) + 1 if found["last"] else size
    return range(int(found["first"]), min(stop, size))


def _parts(database: Database, file_id: str, wanted: range) -> Iterator[bytes]:
    for start in wanted[::BYTES_AT_ONCE]:
        part = database.read(media.part_of, file_id, start, min(BYTES_AT_ONCE, wanted.stop - start))
        if part is None:
            # Its owner has just deleted it. The client sees that the answer is cut short.
            return
        yield part
