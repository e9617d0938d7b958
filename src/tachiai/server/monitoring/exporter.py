"""Serving the metrics of all the site's processes as one, on a port of their own."""

import multiprocessing
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tachiai.core.errors import TachiaiError
from tachiai.store.scratch import scratch_folder
from tachiai.text import Message

if TYPE_CHECKING:
    from prometheus_client import Metric

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


class AllProcesses:
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def collect(self) -> Iterable["Metric"]:
        from prometheus_client import multiprocess

        # A process that was killed could not say that its sockets had closed.
        living = {os.getpid(), *(child.pid for child in multiprocessing.active_children())}
        for file in Path(self._folder).glob("gauge_live*.db"):
            if (pid := int(file.stem.rpartition("_")[2])) not in living:
                multiprocess.mark_process_dead(pid, self._folder)  # type: ignore[no-untyped-call]
        return multiprocess.MultiProcessCollector(None, self._folder).collect()  # type: ignore[no-untyped-call, no-any-return]


@contextmanager
def exporting(host: str, port: int) -> Iterator[None]:
    with scratch_folder() as folder:
        # The library reads this as it is imported, here and in each worker.
        os.environ[FOLDER_VARIABLE] = str(folder)
        from prometheus_client import CollectorRegistry, start_http_server

        registry = CollectorRegistry()
        registry.register(AllProcesses(str(folder)))
        try:
            server, _ = start_http_server(port, host, registry)
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or error
            message = Message(
                "Cannot serve metrics on {host}, port {port}: {reason}.", host=host, port=port, reason=reason
            )
            raise TachiaiError(message) from error
        try:
            yield
        finally:
            server.shutdown()
            server.server_close()
