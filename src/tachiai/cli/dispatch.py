"""Running a command line through typer, with our own help and usage errors."""

from difflib import get_close_matches
from importlib import import_module
from itertools import takewhile
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

from tachiai.cli import console, usage
from tachiai.cli.commands import all_commands
from tachiai.cli.console import _
from tachiai.text import Message


class TranslatedCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Help is given even if the rest of the line is wrong."""
        if any(argument in usage.HELP_FLAGS for argument in takewhile(lambda argument: argument != "--", args)):
            console.say(usage.help_page(self, ctx.command_path))
            raise typer.Exit
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        from tachiai.core.errors import TachiaiError  # It imports msgspec, which `tachiai --help` does without.

        try:
            return super().invoke(ctx)
        except TachiaiError as error:
            console.warn(error.render(console.language()))
            return console.BAD_INPUT


class TranslatedGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and args[0] not in usage.HELP_FLAGS:
            return super().parse_args(ctx, args)
        (console.say if args else console.warn)(usage.help_page(self, ctx.command_path))
        raise typer.Exit(0 if args else console.BAD_USAGE)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in self.commands:
            return super().resolve_command(ctx, args)
        reason = Message("There is no command {name}.", name=args[0])
        for meant in get_close_matches(args[0], list(self.commands), n=1):
            reason = Message("There is no command {name}; did you mean {meant}?", name=args[0], meant=meant)
        raise typer.Exit(usage.refuse(reason, ctx.command_path))


class LazyGroup(TranslatedGroup):
    """Its `commands` have only names and summaries. The one that is run is then imported."""

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return load(cmd_name)


def load(name: str) -> Any:
    module, summary = all_commands()[name]
    declared, holder = import_module(module).command, typer.Typer(add_completion=False, rich_markup_mode=None)
    if isinstance(declared, typer.Typer):
        for subcommand in declared.registered_commands:
            subcommand.cls = TranslatedCommand
        holder.add_typer(declared, name=name, cls=TranslatedGroup, help=summary.template)
        group: Any = get_command(holder)
        return group.commands[name]
    holder.command(name, cls=TranslatedCommand, help=summary.template)(declared)
    return get_command(holder)


def dispatch(arguments: list[str]) -> int:
    """Run a command line that has no `--lang`, and give its exit status."""
    if arguments[:1] == ["--version"]:
        from importlib.metadata import version

        console.say(f"tachiai {version('tachiai')}")
        return 0
    commands = [TyperCommand(name, help=command.summary.template) for name, command in all_commands().items()]
    root = LazyGroup(commands=commands, help=_("A referee for tabletop games of secret, simultaneous choices."))
    try:
        status = root.main(arguments, prog_name="tachiai", standalone_mode=False)
    except typer.Abort:
        return console.BAD_INPUT
    except typer.TyperException as error:
        title = f"tachiai {arguments[0]}" if arguments[0] in root.commands else "tachiai"
        return usage.refuse(usage.reason_for(error), title)
    return status if isinstance(status, int) else 0
