"""A duel is not set up with a printed book in the hands of a bot, which could never read it out (duel-34)."""

from tachiai.core.errors import SetupError
from tachiai.table.agreement import bots_at
from tachiai.table.table import Table
from tachiai.text import Message


def require_readers(before: Table | None, table: Table) -> None:
    """Refuses such a setup. Once play has begun a seat can be handed to a bot, and its books wait for a person."""
    if before and before.state.started:
        return
    for seat in sorted(_held_by_bots(table) - (_held_by_bots(before) if before else set())):
        name = table.match.rules.seat_name(seat)
        message = Message("A bot cannot read out the book of {name}. Let a person hold it.", name=name)
        raise SetupError(message, field=f"setup.fighters.{seat}.holder", rule="duel-34")


def _held_by_bots(table: Table) -> set[str]:
    return {entrant.seat for entrant in table.match.rules.setup.fighters if entrant.holder in bots_at(table)}
