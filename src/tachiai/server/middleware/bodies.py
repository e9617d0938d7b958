"""Reading a request's body, within limits on its size, its time and all that is held in memory at once."""

import asyncio

from starlette.requests import Request

from tachiai.server.errors import HttpError
from tachiai.server.middleware.rate_limit import ConcurrencyLimit
from tachiai.text import Message

LARGEST_BODY = 2_000_000
LARGEST_UPLOAD = 20_000_000
# An order is smaller than this, so it gets through however many files are on their way.
UNCOUNTED_BYTES = 32_000
SECONDS_TO_SEND = 180


class Body:
    """Reads one request's body. What has been read counts against its client until `release`."""

    def __init__(self, held: ConcurrencyLimit, client: str) -> None:
        self._held = held
        self._client = client
        self._counted = 0

    async def read(self, request: Request, limit: int) -> bytes:
        chunks, length = [], 0
        try:
            async with asyncio.timeout(SECONDS_TO_SEND):
                async for chunk in request.stream():
                    chunks.append(chunk)
                    length += len(chunk)
                    self._count(length, limit)
        except TimeoutError:
            raise HttpError(408, "timeout", Message("That took too long to arrive. Try again.")) from None
        return b"".join(chunks)

    def _count(self, length: int, limit: int) -> None:
        if length > limit:
            message = Message("That is too large. The limit is {limit} bytes.", limit=format(limit, ","))
            raise HttpError(413, "too_large", message)
        if length > UNCOUNTED_BYTES:
            self._held.take(self._client, length - self._counted)
            self._counted = length

    def release(self) -> None:
        if self._counted:
            self._held.give_back(self._client, self._counted)
