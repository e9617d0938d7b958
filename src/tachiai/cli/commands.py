"""Running one command through typer, with its help and its usage errors in the reader's language."""

from importlib import import_module
from itertools import takewhile
from typing import Any

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption
from typer.main import get_command

from tachiai.cli import console, usage
from tachiai.text import Message
from tachiai.text.catalogues import translations


def run_command(name: str, declared: usage.Command, arguments: list[str]) -> int:
    command, title, about = load(name, declared.module), f"tachiai {name}", console.worded(declared.summary)
    while isinstance(command, TyperGroup) and arguments and arguments[0] in command.commands and wants_help(arguments):
        command, title, arguments = command.commands[arguments[0]], f"{title} {arguments[0]}", arguments[1:]
        about = translated(command.help)
    if wants_help(arguments):
        console.say(help_page(command, title, about))
        return 0
    if isinstance(command, TyperGroup) and not arguments:
        console.warn(help_page(command, title, about))
        return console.BAD_USAGE
    try:
        status = command.main(arguments, prog_name=title, standalone_mode=False)
    except typer.Abort:
        return console.BAD_INPUT
    except typer.TyperException as error:
        return usage.refuse(reason_for(error), title)
    return status if isinstance(status, int) else 0


def load(name: str, module: str) -> Any:
    declared = import_module(module).command
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    if isinstance(declared, typer.Typer):
        holder.add_typer(declared, name=name)
        group: Any = get_command(holder)
        return group.commands[name]
    holder.command(name)(declared)
    return get_command(holder)


def wants_help(arguments: list[str]) -> bool:
    return any(argument in usage.HELP_FLAGS for argument in takewhile(lambda argument: argument != "--", arguments))


def translated(text: str | None) -> str:
    """A help text that `_` marked. It has no placeholders, so its braces are its own."""
    return translations(console.language()).get(text or "", text or "")


def help_page(command: Any, title: str, about: str) -> str:
    shown = [parameter for parameter in command.params if not parameter.hidden]
    arguments = {label(item): translated(item.help) for item in shown if isinstance(item, TyperArgument)}
    options = {label(item): option_help(item) for item in shown if isinstance(item, TyperOption)}
    children = command.commands if isinstance(command, TyperGroup) else {}
    commands = {name: translated(child.help) for name, child in children.items() if not child.hidden}
    synopsis = " ".join([title, *arguments, *(["COMMAND"] if commands else []), "[OPTIONS]"])
    sections: dict[Message, Any] = {
        usage.ARGUMENTS: arguments,
        usage.COMMANDS: commands,
        usage.OPTIONS: {**options, **usage.SHARED_OPTIONS},
    }
    return usage.page(synopsis, about, sections)


def label(parameter: TyperArgument | TyperOption) -> str:
    value = parameter.metavar or parameter.name.upper()
    if isinstance(parameter, TyperArgument):
        value += "..." if parameter.nargs == -1 and not parameter.metavar else ""
        return value if parameter.required or value.startswith("[") else f"[{value}]"
    flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {value}"


def option_help(option: TyperOption) -> object:
    text = translated(option.help)
    if option.is_flag or not option.show_default or not isinstance(option.default, str | int | float):
        return text
    return Message("{help} (default: {default})", help=text, default=option.default)


def reason_for(error: Any) -> Message:
    """typer keeps the classes of its usage errors private, so they are told apart by name."""
    kind, parameter = type(error).__name__, getattr(error, "param", None)
    if kind == "NoSuchOption":
        return Message("There is no option {name}.", name=error.option_name)
    if kind == "MissingParameter" and parameter:
        return Message("{name} is required.", name=label(parameter))
    if kind == "BadParameter" and parameter:
        return Message("The value of {name} is wrong: {reason}", name=label(parameter), reason=error.message)
    return Message("The command line is wrong: {reason}", reason=error.format_message())
