"""One worker process, as the server sees it."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

from tachiai.server.errors import HttpError
from tachiai.server.jobs import wire
from tachiai.text import Message

PROGRAM = "from tachiai.server.jobs.worker_main import main; main()"


class Worker:
    """On Linux it is killed when the thread that made it ends."""

    def __init__(self, niceness: int) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", PROGRAM, str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl+C is for the server, which then ends its workers.
            start_new_session=True,
            creationflags=flags,
        )
        self._ran_out_of_time = False

    @property
    def is_alive(self) -> bool:
        return not self._ran_out_of_time and self._process.poll() is None

    def outcome_of(self, job: bytes, seconds: float) -> bytes:
        assert self._process.stdin
        assert self._process.stdout
        alarm = threading.Timer(seconds, self._time_out)
        alarm.daemon = True
        alarm.start()
        try:
            wire.send(self._process.stdin, job)
            return wire.receive(self._process.stdout)
        except (EOFError, OSError):
            self.close()
            raise _too_slow(seconds) if self._ran_out_of_time else interrupted() from None
        finally:
            alarm.cancel()

    def _time_out(self) -> None:
        self._ran_out_of_time = True
        self.kill()

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        # Leaving the block closes the pipes and waits for the process.
        with suppress(OSError), self._process:
            self.kill()


def _too_slow(seconds: float) -> HttpError:
    message = Message("This took more than {seconds} seconds, so it was stopped.", seconds=format(seconds, "g"))
    return HttpError(413, "too_slow", message)


def interrupted() -> HttpError:
    return HttpError(503, "interrupted", Message("The work was cut short, and nothing was changed. Try again."))
