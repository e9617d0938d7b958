"""A program that runs the command it is given, and kills it once its own standard input closes.

The server holds the other end of that pipe, so the command ends with the server even if the server is killed.
"""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> None:
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{command[0]}: {error.strerror}")

    def kill_at_end_of_input() -> None:
        os.read(0, 1)
        child.kill()

    signal.signal(signal.SIGTERM, lambda *_: child.kill())
    threading.Thread(target=kill_at_end_of_input, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
