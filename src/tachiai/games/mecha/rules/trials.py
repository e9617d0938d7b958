"""A test that is about to be taken: a roll at or under a number."""

from msgspec import Struct

from tachiai.games.mecha.content.tables import Tables, TestTable
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.dice import passes
from tachiai.games.mecha.rules.hits import HitCause
from tachiai.games.mecha.rules.need import Need, Trial
from tachiai.games.mecha.rules.state import Machine


class Test(Struct, frozen=True):
    trial: Trial
    machine: Machine
    need: Need
    rule: str
    tag: str = ""
    other: Machine | Hex | None = None
    table: TestTable | None = None
    """By default, the table that is named after the trial."""
    thing: str | None = None
    cause: HitCause | None = None
    """The shot, blow, impact or explosion that it is part of."""

    @property
    def is_secret(self) -> bool:
        return self.trial == "spot"

    @property
    def against(self) -> tuple[str | None, Hex | None]:
        """The other machine, if there is one, and its hex."""
        other = self.other
        return (other.id, other.hex) if isinstance(other, Machine) else (None, other)

    @property
    def purpose(self) -> str:
        name = self.other.id if isinstance(self.other, Machine) else None
        return " ".join(filter(None, (self.trial, name, self.thing, self.tag)))

    def table_in(self, tables: Tables) -> TestTable:
        return self.table or getattr(tables, "fire" if self.trial in ("hit", "jam") else self.trial)

    def is_passed_by(self, roll: int, tables: Tables) -> bool:
        number = self.need.number
        return roll <= number if self.trial == "jam" else passes(self.table_in(tables), roll, number)

    def is_harmful(self, passed: bool) -> bool:
        """Whether this result lets an explosion or an impact do its harm."""
        return passed == (self.trial == "explode")
