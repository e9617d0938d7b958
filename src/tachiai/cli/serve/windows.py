"""The event loop that serves on Windows.

Neither of asyncio's own will do. The Proactor loop closes its listener for good when one caller hangs up before it is
accepted (CPython issue 93821), and cannot share a listener between processes. The selector loop fails beyond 512
sockets. This is the Proactor loop, with the selector loop's way of accepting.
"""

import asyncio
import errno
import logging
import select
import socket
import sys
from typing import Any

SECONDS_TO_NOTICE_CLOSING = 0.25
SECONDS_AFTER_FAILURE = 1
log = logging.getLogger("tachiai")


async def next_connection(listener: socket.socket) -> tuple[socket.socket, Any]:
    """The listener must not block. This fails only once it has been closed."""
    while True:
        try:
            connection, address = listener.accept()
        except BlockingIOError:
            await asyncio.to_thread(select.select, [listener], [], [], SECONDS_TO_NOTICE_CLOSING)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            has_hung_up = isinstance(error, ConnectionError) or error.errno == errno.ENOTCONN
            if not has_hung_up:
                log.error("a connection could not be accepted: %s", error)
                await asyncio.sleep(SECONDS_AFTER_FAILURE)
        else:
            connection.setblocking(False)
            return connection, address


if sys.platform == "win32":

    class Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(next_connection(listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(Proactor())
