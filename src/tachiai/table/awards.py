"""What a result gives each seat. It goes into a ledger, so that it can be taken back exactly once (table-4)."""

from msgspec import Struct

from tachiai.table.table import Table


class Award(Struct, frozen=True):
    seat: str
    kind: str
    amount: int
    """Negative when it is taken back."""


def _owed(table: Table) -> dict[str, dict[str, int]]:
    result = table.match.result
    if result is None or table.state.corrected_against_bot:
        return {}
    otherwise = "losses" if result["winners"] else "draws"
    experience = result.get("experience", {})
    return {
        seat: {"wins" if seat in result["winners"] else otherwise: 1, "experience": experience.get(seat, 0)}
        for seat in table.players
    }


def new_awards(table: Table) -> list[Award]:
    """The difference between what the result gives and what has been given."""
    given, owed = table.state.awarded, _owed(table)
    table.state.awarded = owed
    if given == owed:
        return []
    back = [Award(seat, kind, -amount) for seat, kinds in given.items() for kind, amount in kinds.items() if amount]
    return back + [
        Award(seat, kind, amount) for seat, kinds in owed.items() for kind, amount in kinds.items() if amount
    ]
