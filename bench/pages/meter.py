"""What a piece of work costs: the server's CPU time, less its idling, and the bytes on the wire."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from bench.pages.proxy import Proxy
from bench.pages.server import Server

QUIET_SECONDS = 0.1
QUIET_CPU_SECONDS = 0.002
PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    bytes: float


class Meter:
    def __init__(self, server: Server, proxy: Proxy) -> None:
        self._server = server
        self._proxy = proxy

    def cost_of(self, work: Callable[[], object]) -> Cost:
        """From a quiet server, until the work is done and the server is quiet again."""
        self.wait_for_quiet()
        idle_rate = self._idle_rate
        began, cpu, sent = time.monotonic(), self._server.cpu_seconds(), self._proxy.bytes
        work()
        self.wait_for_quiet()
        idling = idle_rate * (time.monotonic() - began)
        return Cost(self._server.cpu_seconds() - cpu - idling, self._proxy.bytes - sent)

    def wait_for_quiet(self) -> None:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while (spent := self._spent_in(QUIET_SECONDS)).bytes or spent.cpu_seconds > QUIET_CPU_SECONDS:
            if time.monotonic() > give_up_at:
                raise SystemExit("The server never went quiet.")

    @cached_property
    def _idle_rate(self) -> float:
        """It is taken at the first measurement, so with pages open."""
        return median(self._spent_in(0.5).cpu_seconds / 0.5 for _ in range(3))

    def _spent_in(self, seconds: float) -> Cost:
        cpu, sent = self._server.cpu_seconds(), self._proxy.bytes
        time.sleep(seconds)
        return Cost(self._server.cpu_seconds() - cpu, self._proxy.bytes - sent)
