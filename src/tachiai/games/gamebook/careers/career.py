"""Careers for programs (duel-22)."""

import copy
from collections.abc import Mapping
from typing import Any, Self

from tachiai.core.errors import ContentError, OrderError, SetupError
from tachiai.core.events import Data
from tachiai.core.history import as_data, as_object
from tachiai.core.match import Match
from tachiai.files import conform
from tachiai.games.gamebook.careers.history import fought_in
from tachiai.games.gamebook.careers.journal import Journal, new_journal, read_journal
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.growth import Raise
from tachiai.text import Message


class Career:
    """A named fighter who grows from duel to duel. It never changes: `after` and `raised` give a new one."""

    def __init__(self, name: str, book: str | Mapping[str, Any], edition: str = "new") -> None:
        self._journal = new_journal(name, book, edition)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """Read what `as_data` gave, or what a site exported."""
        career = cls.__new__(cls)
        career._journal = read_journal(data)
        return career

    def as_data(self) -> Data:
        return as_object(self._journal)

    @property
    def name(self) -> str:
        return self._journal.name

    @property
    def experience(self) -> int:
        """The experience that is still unspent."""
        return self._journal.growth.experience

    @property
    def body(self) -> int:
        return self._journal.grown_book.body

    @property
    def modifiers(self) -> dict[int, int]:
        return {move.page: move.modifier for move in self._journal.grown_book.moves}

    @property
    def attributes(self) -> dict[str, int]:
        return self._journal.grown_book.attributes

    @property
    def raises(self) -> list[Data]:
        """The raises that can be bought now, such as `{"move": 24}` or `{"attribute": "magic"}`."""
        raises: list[Data] = as_data(self._journal.raises)
        return raises

    def raised(self, choice: Mapping[str, Any]) -> Self:
        """The career with one of `raises` bought."""
        try:
            bought = conform(choice, Raise, ("raise",))
        except ContentError as error:
            raise OrderError(error.message, code="malformed", field=error.field) from None
        return self._with(self._journal.raised(bought))

    def fighter(self) -> Data:
        """The career as one of a setup's `fighters`."""
        return self._journal.as_fighter()

    def after(self, match: Match, seat: str) -> Self:
        """The career with the result of a finished duel that `fighter()` entered. A result is applied only once."""
        rules, result = match._rules, match.result
        entrant = rules.setup.entrants.get(seat) if isinstance(rules, DuelRules) else None
        if not (entrant and entrant.career and self._journal.is_entered_as(entrant)):
            message = Message("That seat was not {name} as the career now stands.", name=self.name)
            raise SetupError(message, field="seat", rule="duel-22")
        if result is None:
            raise SetupError(Message("The duel is not over yet."), field="match", rule="duel-22")
        return self._with(self._journal.after(fought_in(rules.setup, result, seat), entrant.career.growth))

    def __eq__(self, other: object) -> bool:
        return self._journal == other._journal if isinstance(other, Career) else NotImplemented

    def __repr__(self) -> str:
        return f"<Career {self.name!r} body={self.body} experience={self.experience}>"

    def _with(self, journal: Journal) -> Self:
        career = copy.copy(self)
        career._journal = journal
        return career
