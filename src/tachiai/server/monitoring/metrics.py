"""What one process counts. Every label has a fixed set of values, whatever clients send."""

import logging
import os
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from tachiai.files.atomic_write import replace_file
from tachiai.server.monitoring.exporter import FOLDER_VARIABLE

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)
# By the names that the library gives its files. Each is several times what all the routes fill.
FILE_SIZES = {"counter": 1 << 20, "histogram": 1 << 20, "gauge_livesum": 1 << 16}


class Metrics:
    def __init__(self) -> None:
        if folder := os.environ.get(FOLDER_VARIABLE):
            _reserve_files(Path(folder))
        self.registry = own = CollectorRegistry()
        self.requests = Counter("tachiai_requests", "HTTP requests.", ["method", "route", "status"], registry=own)
        self.seconds = Histogram("tachiai_request_seconds", "Time to answer.", ["route"], buckets=SECONDS, registry=own)
        self.sockets = Gauge("tachiai_sockets", "Open WebSockets.", multiprocess_mode="livesum", registry=own)
        self.frames = Counter("tachiai_frames", "WebSocket frames.", ["direction"], registry=own)
        self.jobs = Gauge(
            "tachiai_jobs", "Jobs running or waiting.", ["lane"], multiprocess_mode="livesum", registry=own
        )
        self.logged = Counter("tachiai_log_lines", "Warnings and errors in the log.", ["level"], registry=own)


def _reserve_files(folder: Path) -> None:
    """Fill the library's files beforehand. Writing to a hole in one on a full disk would kill the process."""
    for kind, size in FILE_SIZES.items():
        if not (file := folder / f"{kind}_{os.getpid()}.db").exists():
            replace_file(file, bytes(size))


class LogCounter(logging.Handler):
    def __init__(self, metrics: Metrics) -> None:
        super().__init__(logging.WARNING)
        self._warnings, self._errors = metrics.logged.labels("warning"), metrics.logged.labels("error")

    def emit(self, record: logging.LogRecord) -> None:
        (self._errors if record.levelno >= logging.ERROR else self._warnings).inc()
