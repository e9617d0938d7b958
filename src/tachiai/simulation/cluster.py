"""Jobs on a Dask cluster that is already running."""

from collections.abc import Iterable
from functools import partial
from importlib.metadata import version
from typing import Any

from tachiai.core.errors import TachiaiError
from tachiai.simulation.executors import Receive, share_out
from tachiai.simulation.jobs import do
from tachiai.simulation.study import Job
from tachiai.text import Message

CONNECT_SECONDS = 10
WORKER_SECONDS = 120
"""A cluster that scales may have no worker yet."""


def work_on_cluster(jobs: Iterable[Job], receive: Receive, scheduler: str) -> None:
    with _connected(scheduler) as client:
        from distributed import KilledWorker

        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise TachiaiError(Message("The Dask cluster has no workers.")) from None
        _check_versions(client)
        submit = partial(client.get_executor(pure=False).submit, do)
        try:
            share_out(jobs, receive, submit, lambda: sum(client.nthreads().values()) or 1)
        except (KilledWorker, OSError) as error:
            raise TachiaiError(Message("The Dask cluster failed: {reason}", reason=error)) from None


def _connected(scheduler: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        message = Message("This needs Dask. Install it with: {command}", command="pip install distributed")
        raise TachiaiError(message) from None
    try:
        return Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        message = Message("No Dask scheduler answers at {address}: {reason}", address=scheduler, reason=error)
        raise TachiaiError(message) from None


def _check_versions(client: Any) -> None:
    """Refuses workers with another version of tachiai, whose rules could give other results."""
    ours = version("tachiai")
    unfit = [worker for worker, theirs in client.run(version, "tachiai", on_error="return").items() if theirs != ours]
    if unfit:
        raise TachiaiError(Message("These workers lack tachiai {version}: {workers}", version=ours, workers=unfit))
