"""Reading what a player types, from a terminal or a pipe."""

import io
import sys
from getpass import getpass

from tachiai.cli import console
from tachiai.text.spelling import fold


def prepare_keyboard() -> None:
    """Makes bytes that are not in the console's encoding read as a wrong answer, and not raise."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def answer_to(prompt: object, *, hidden: bool = False) -> str:
    """One line, in lower case and with plain digits. Raises EOFError when there are no more."""
    if sys.stdin is None:
        raise EOFError
    print(console.worded(prompt), end=" ", flush=True)
    if not sys.stdin.isatty():
        line = sys.stdin.readline()
        console.say()
        if not line:
            raise EOFError
        return fold(line)
    try:
        return fold(getpass("") if hidden else input())
    except UnicodeDecodeError:
        return "\N{REPLACEMENT CHARACTER}"
