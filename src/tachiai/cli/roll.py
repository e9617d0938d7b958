"""`tachiai roll`: one dice command."""

from typing import Annotated

import typer

from tachiai.cli import console, usage
from tachiai.cli.console import _
from tachiai.dice import DiceError, Result, roll
from tachiai.text import Message
from tachiai.text.spelling import narrow, quotable, whole_number


def command(
    words: Annotated[
        list[str],
        typer.Argument(metavar="COMMAND", help=_('A dice command. Put it in quotes, as in "2D6+1>=7".')),
    ],
    dice: Annotated[
        str | None, typer.Option(metavar="3,4", help=_("Use these dice, in rolling order, in place of random ones."))
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=_("One seed always gives one result."))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the result as JSON."))] = False,
) -> None:
    if dice is not None and seed is not None:
        raise typer.Exit(usage.refuse(Message("Give --dice or --seed, not both."), "tachiai roll"))
    line = " ".join(words)
    result = roll(line, None if dice is None else values_in(dice), seed=seed)
    if result is None:
        raise DiceError(Message('"{text}" is not a dice command. Try one such as 2D6+1>=7.', text=quotable(line)))
    if as_json:
        console.say_json(as_data(result))
    elif result.refused:
        console.warn(result.render(console.language()))
    else:
        console.say(result.render(console.language()))
    if result.hint:
        console.warn(result.hint)
    if result.refused:
        raise typer.Exit(console.BAD_INPUT)


def values_in(text: str) -> list[int]:
    values = [whole_number(part) for part in narrow(text).replace(",", " ").replace("、", " ").split()]
    if None in values:
        raise DiceError(Message("--dice takes whole numbers between commas, such as 3,4."))
    return [value for value in values if value is not None]


def as_data(result: Result) -> dict[str, object]:
    fields = ("text", "english", "secret", "success", "failure", "total", "comment", "dice", "sides", "refused")
    hint = result.hint.render(console.language()) if result.hint else None
    return {**{field: getattr(result, field) for field in fields}, "hint": hint}
