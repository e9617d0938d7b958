"""Help pages and usage errors in the reader's language. typer's own are in English only."""

from collections.abc import Mapping
from typing import Any

from typer.core import TyperArgument, TyperGroup, TyperOption

from tachiai.cli import console
from tachiai.core.registry import game_names
from tachiai.text import Message
from tachiai.text.catalogues import translations

HELP_FLAGS = ("--help", "-h")
SHARED_OPTIONS = {
    "--lang en|ja": Message("The language of all output. By default it is the shell's."),
    "-h, --help": Message("Show this help."),
}


def help_page(command: Any, title: str) -> str:
    shown = [parameter for parameter in command.params if not parameter.hidden]
    arguments = {label(item): translated(item.help) for item in shown if isinstance(item, TyperArgument)}
    options = {label(item): option_help(item) for item in shown if isinstance(item, TyperOption)} | SHARED_OPTIONS
    if title == "tachiai":
        options["--version"] = Message("Show the version.")
    children = command.commands if isinstance(command, TyperGroup) else {}
    commands = {name: translated(child.help) for name, child in children.items() if not child.hidden}
    synopsis = " ".join([title, *arguments, *(["COMMAND"] if commands else []), "[OPTIONS]"])
    lines = [console.worded(Message("Usage: {synopsis}", synopsis=synopsis)), "", translated(command.help)]
    width = max(map(len, [*arguments, *commands, *options]))
    sections: dict[Message, Mapping[str, object]] = {
        Message("Arguments:"): arguments,
        Message("Commands:"): commands,
        Message("Options:"): options,
    }
    for heading, rows in sections.items():
        if rows:
            lines += ["", console.worded(heading)]
            lines += [f"  {name:{width}}  {console.worded(text)}".rstrip() for name, text in rows.items()]
    return "\n".join(lines)


def translated(text: str | None) -> str:
    """A help text that `_` marked. Its one placeholder is `{games}`, and any other braces are its own."""
    wording = translations(console.language()).get(text or "", text or "")
    return wording.replace("{games}", console.worded(game_names()))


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


def refuse(reason: object, command: str) -> int:
    console.warn(reason)
    console.warn(Message("For help, run: {command} --help", command=command))
    return console.BAD_USAGE
