"""The entry point, and `--lang`, which every command takes."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from tachiai.cli import console, usage
from tachiai.cli.dispatch import dispatch
from tachiai.text import LANGUAGES, Message
from tachiai.text.languages import LANGUAGE_VARIABLE, language_named


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # Or a worker process would take a file such as random.py, in the current folder, for Python's own module.
    os.environ["PYTHONSAFEPATH"] = "1"
    sys.exit(run(sys.argv[1:] if arguments is None else arguments))


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and give its exit status."""
    tag, rest = without_language(list(arguments))
    chosen = language_named(tag)
    if tag is not None and chosen is None:
        message = Message("--lang takes one of {languages}.", languages=LANGUAGES)
        return console.status_of(lambda: usage.refuse(message, "tachiai"))
    with speaking(chosen):
        return console.status_of(lambda: dispatch(rest))


def without_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Take out `--lang`, which may come before or after the command."""
    tag, rest, remaining = None, [], iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument == "--lang":
            tag = next(remaining, "")
        elif argument.startswith("--lang="):
            tag = argument.removeprefix("--lang=")
        else:
            rest.append(argument)
    return tag, rest


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Set the language through the environment, where every message and any child process will find it."""
    before = os.environ.get(LANGUAGE_VARIABLE)
    if language:
        os.environ[LANGUAGE_VARIABLE] = language
    try:
        yield
    finally:
        os.environ.pop(LANGUAGE_VARIABLE, None)
        if before is not None:
            os.environ[LANGUAGE_VARIABLE] = before
