"""Running the site on uvicorn, in one process or several, until it is told to stop."""

import ctypes
import gc
import multiprocessing
import os
import platform
import signal
import socket
import sys
import threading
from contextlib import suppress
from types import FrameType

import msgspec
import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from tachiai.server.middleware.bodies import LARGEST_BODY
from tachiai.server.monitoring.logs import start_logging
from tachiai.server.settings import Settings
from tachiai.server.site import Site
from tachiai.web.app import create_site

# Worker processes start afresh, so the settings reach them through the environment.
SETTINGS_VARIABLE = "TACHIAI_SERVE_SETTINGS"
SECONDS_TO_FINISH = 10
# Long enough that a player's next order finds the connection still open.
SECONDS_KEPT_ALIVE = 120
M_ARENA_MAX = -8
OPEN_FILES = 65_536
LOOP = "tachiai.cli.serve.windows:new_loop" if sys.platform == "win32" else "auto"


def run(settings: Settings, listener: socket.socket, workers: int) -> None:
    os.environ[SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
    start_logging(settings)
    _allow_many_sockets()
    config = uvicorn.Config(
        f"{__name__}:application",
        factory=True,
        workers=workers,
        loop=LOOP,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_BODY,
        # Compression would keep a window of memory for every socket.
        ws_per_message_deflate=False,
        timeout_keep_alive=SECONDS_KEPT_ALIVE,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    # uvicorn shuts down on either signal, and then raises it again. Being told to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def application() -> Starlette:
    settings = msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings)
    _share_one_heap()
    start_logging(settings)
    site = Site(settings)
    for stop in (signal.SIGINT, signal.SIGTERM):
        _end_long_jobs_on(stop, site)
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    app = create_site(site)
    _shorten_pauses()
    return app


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and then what one thread frees is of no use to the others."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _shorten_pauses() -> None:
    """The collector never goes over the program itself, and a thread that draws a page soon gives way to an order.

    A collection goes over all that is new since the last, which soon is every match in play. Orders leave no cycles,
    so the threshold is above what a burst of them holds at once.
    """
    gc.freeze()
    gc.set_threshold(100_000, 5, 10)
    sys.setswitchinterval(0.001)


def _end_long_jobs_on(stop: signal.Signals, site: Site) -> None:
    """uvicorn waits for the requests in flight, and one that waits for a solve would use up all its patience."""
    shut_down = signal.getsignal(stop)

    def handle(number: int, frame: FrameType | None) -> None:
        site.jobs.long.close()
        if callable(shut_down):
            shut_down(number, frame)

    signal.signal(stop, handle)


def _stop_with_supervisor() -> None:
    """A supervisor that is killed cannot stop its workers, and they would keep the port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 open files, or 256 on macOS, and may ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(OPEN_FILES, ceiling)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
