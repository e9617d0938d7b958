"""The values that a correction picks from a list."""

from collections.abc import Sequence

from tachiai.core.protocol import Adjustable
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.text import Message

NO_OR_YES = {0: Message("battle::no"), 1: Message("battle::yes")}
NO_MACHINE = Message("amend::no machine")


def yes_or_no(label: Message, value: bool, *, secret: bool = False) -> Adjustable:
    return Adjustable(label, int(value), choices=NO_OR_YES, secret=secret)


def one_machine(field: Battlefield, label: Message, machines: Sequence[str], chosen: str | None) -> Adjustable:
    """0 is none, and the machines are counted from 1."""
    names = {number: Message("{name}", name=field.names[name]) for number, name in enumerate(machines, 1)}
    return Adjustable(label, [None, *machines].index(chosen), choices={0: NO_MACHINE} | names)
