"""The entry point: the list of commands, and the options that they all share."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NoReturn

from tachiai.cli import console, usage
from tachiai.cli.usage import Command
from tachiai.core.registry import declared_by_games
from tachiai.text import LANGUAGES, Message
from tachiai.text.languages import LANGUAGE_VARIABLE, language_named

SHARED_COMMANDS = {
    "serve": Command("tachiai.cli.serve.command", Message("Run the site.")),
    "check": Command("tachiai.cli.check", Message("Check a file, and list every problem with its line.")),
    "roll": Command("tachiai.cli.roll", Message("Roll a dice command, such as 2D6+1>=7.")),
    "simulate": Command(
        "tachiai.cli.simulate.command", Message("Let bots play many matches, and report on the balance.")
    ),
    "verify": Command("tachiai.cli.verify", Message("Check a match's record: its hashes, dice and rulings.")),
    "admin": Command("tachiai.cli.admin", Message("Make a credential for the site's administrator.")),
    "backup": Command("tachiai.cli.backup", Message("Save the whole site in one file, even while it runs.")),
    "restore": Command("tachiai.cli.restore", Message("Bring a site back from a backup.")),
    "move": Command("tachiai.cli.move", Message("Move a site to another database, as from SQLite to PostgreSQL.")),
}


def all_commands() -> dict[str, Command]:
    own = declared_by_games("cli", "COMMANDS").values()
    return SHARED_COMMANDS | {name: command for commands in own for name, command in commands.items()}


def main(arguments: Sequence[str] | None = None) -> NoReturn:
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


def dispatch(arguments: list[str]) -> int:
    commands = all_commands()
    if not arguments:
        console.warn(usage.overview(commands))
        return console.BAD_USAGE
    name, *rest = arguments
    if name in usage.HELP_FLAGS:
        console.say(usage.overview(commands))
        return 0
    if name == "--version":
        from importlib.metadata import version

        console.say(f"tachiai {version('tachiai')}")
        return 0
    if name not in commands:
        return usage.refuse(unknown(name), "tachiai")
    from tachiai.cli.commands import run_command

    return run_command(name, commands[name], rest)


def unknown(name: str) -> Message:
    if name.startswith("-"):
        return Message("There is no option {name}.", name=name)
    for meant in get_close_matches(name, list(all_commands()), n=1):
        return Message("There is no command {name}; did you mean {meant}?", name=name, meant=meant)
    return Message("There is no command {name}.", name=name)
