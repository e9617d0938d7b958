"""Jobs that wait for a worker. Clients are served in rotation, so one with many jobs keeps nobody else waiting long."""

from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, eq=False)
class QueuedJob:
    client: str
    content: bytes
    seconds: float
    future: Future[Any] = field(default_factory=Future)


class FairQueue:
    def __init__(self) -> None:
        self._waiting: dict[str, deque[QueuedJob]] = {}
        """In the order in which the clients are served."""

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def add(self, job: QueuedJob) -> None:
        self._waiting.setdefault(job.client, deque()).append(job)

    def take(self) -> QueuedJob:
        client, jobs = next(iter(self._waiting.items()))
        job = jobs.popleft()
        if not jobs:
            del self._waiting[client]
        return job

    def send_to_back(self, client: str) -> None:
        if client in self._waiting:
            self._waiting[client] = self._waiting.pop(client)
