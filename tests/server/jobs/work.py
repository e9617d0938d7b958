"""Jobs for the tests. A worker imports this, so it imports little."""

import os
import stat
import time


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def note(path, word):
    with path.open("a") as file:
        file.write(word)


def standard_input():
    """Its first byte, unless it is a pipe, where reading would wait."""
    return "pipe" if stat.S_ISFIFO(os.fstat(0).st_mode) else os.read(0, 1)


def note_pid_and_hold_the_interpreter(path):
    """As compiled code does: no other thread and no signal handler of Python's can run."""
    path.write_text(str(os.getpid()))
    sum(range(10**15))
