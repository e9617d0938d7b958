"""What commands print, and how they fail.

All output goes through here, so that it survives a cp932 or ASCII console and a user's text stays text: nothing is
read as markup, and control characters are shown, not obeyed.
"""

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING, TextIO

from tachiai.text import Language, Message, in_reading_order, render, shell_language
from tachiai.text.direction import LEFT_TO_RIGHT_MARK

if TYPE_CHECKING:
    from rich.console import Console

BAD_INPUT = 1
BAD_USAGE = 2
INTERRUPTED = 130

# Terminal controls, marks that reorder a line, and halves of surrogate pairs.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
LOOK_ALIKES = {"−": "-", "–": "-", "—": "-", "±": "+/-", "×": "x", "→": "->", "“": '"', "”": '"', "‘": "'", "’": "'"}
STAND_INS = "tachiai.stand_ins"
OS_REASONS = {
    errno.ENOENT: Message("There is no such file or folder."),
    errno.EACCES: Message("Permission was denied."),
    errno.EISDIR: Message("This is a folder, not a file."),
    errno.ENOSPC: Message("The disk is full."),
    errno.EADDRINUSE: Message("That address and port are already in use."),
}


def language() -> Language:
    """The language of `--lang`, or else the shell's."""
    return shell_language()


def _(text: str) -> str:
    """Mark the help text of an option or argument for translation. It is worded when help is shown."""
    return text


def worded(value: object) -> str:
    """A message, a name or any plain value, in the reader's language and safe to print."""
    return in_reading_order(escaped(render(value, language())))


def escaped(text: str) -> str:
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(value: object = "") -> None:
    print(worded(value), flush=True)


def say_file(text: str) -> None:
    """Print a file's text, which gains no marks of direction."""
    print(escaped(text), flush=True)


def warn(value: object) -> None:
    print(worded(value), file=sys.stderr, flush=True)


def say_json(data: object) -> None:
    """Print JSON that any program can read: as UTF-8 where the output is that, and otherwise as ASCII escapes."""
    text = json.dumps(data, indent=2, ensure_ascii=not is_utf8(sys.stdout))
    print(UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text), flush=True)


def rich_console() -> "Console":
    """For tables and colours, with markup off. Pass users' text through `worded` first."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def is_utf8(stream: TextIO) -> bool:
    return codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def stand_ins(error: UnicodeError) -> tuple[str, int]:
    """What is printed for characters that the console lacks."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(stand_in, error.object[error.start : error.end])), error.end


def stand_in(char: str) -> str:
    if char == LEFT_TO_RIGHT_MARK:
        return ""
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return LOOK_ALIKES.get(char) or unaccented or ascii(char)[1:-1]


def prepare_streams() -> None:
    codecs.register_error(STAND_INS, stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=STAND_INS)


def status_of(command: Callable[[], int]) -> int:
    """Run a command. A failing system becomes a message and a status."""
    prepare_streams()
    try:
        return command()
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        reason = worded(OS_REASONS.get(error.errno or 0) or error.strerror or error)
        warn(reason if error.filename is None else f"{error.filename}: {reason}")
    except KeyboardInterrupt:
        return INTERRUPTED
    return BAD_INPUT
