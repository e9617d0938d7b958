"""Doing one job. Every worker imports this, so it imports little."""

import pickle
import traceback

from tachiai.core.errors import TachiaiError


class JobError(Exception):
    """A fault in a job's own code, with the worker's traceback."""


def do_job(job: bytes) -> bytes:
    """From a pickled function and its arguments to its pickled answer."""
    try:
        work, arguments = pickle.loads(job)
        return pickle.dumps(work(*arguments))
    except TachiaiError:
        raise
    except Exception:  # noqa: BLE001 (not every exception survives pickling)
        raise JobError(traceback.format_exc()) from None
