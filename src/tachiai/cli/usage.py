"""Help pages and usage errors. typer's own are in English only, and drawing them would slow every `--help`."""

from collections.abc import Mapping
from typing import NamedTuple

from tachiai.cli import console
from tachiai.text import Message

HELP_FLAGS = ("--help", "-h")
SHARED_OPTIONS = {
    "--lang en|ja": Message("The language of all output. By default it is the shell's."),
    "-h, --help": Message("Show this help."),
}
ARGUMENTS, OPTIONS, COMMANDS = Message("Arguments:"), Message("Options:"), Message("Commands:")


class Command(NamedTuple):
    module: str
    """Its `command` is a function with typer's annotations, or a `typer.Typer`. It is imported only to be run."""
    summary: Message


def overview(commands: Mapping[str, Command]) -> str:
    about = Message("A referee for tabletop games of secret, simultaneous choices.")
    options = SHARED_OPTIONS | {"--version": Message("Show the version.")}
    summaries = {name: command.summary for name, command in commands.items()}
    return page("tachiai COMMAND [OPTIONS]", about, {COMMANDS: summaries, OPTIONS: options})


def page(synopsis: str, about: object, sections: Mapping[Message, Mapping[str, object]]) -> str:
    lines = [console.worded(Message("Usage: {synopsis}", synopsis=synopsis)), "", console.worded(about)]
    width = max(len(name) for rows in sections.values() for name in rows)
    for heading, rows in sections.items():
        if rows:
            lines += ["", console.worded(heading)]
            lines += [f"  {name:{width}}  {console.worded(text)}".rstrip() for name, text in rows.items()]
    return "\n".join(lines)


def refuse(reason: object, command: str) -> int:
    console.warn(reason)
    console.warn(Message("For help, run: {command} --help", command=command))
    return console.BAD_USAGE
