"""A duel's view, arranged for the page."""

from dataclasses import dataclass

import msgspec

from tachiai.core.events import Data
from tachiai.games.gamebook import wording
from tachiai.games.gamebook.books.model import Book
from tachiai.games.gamebook.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.view import DuelView, FighterView, SheetLine
from tachiai.text import Message, Name, signed
from tachiai.web.gamebook import coach


@dataclass(frozen=True)
class Combatant:
    seat: str
    view: FighterView
    damage: int | None
    """Of the blow that has just landed."""
    healed: int

    @property
    def comment(self) -> list[Message]:
        return wording.comment_on(self.view.comment, self.view.words) if self.view.comment else []

    @property
    def is_down(self) -> bool:
        return self.view.body <= 0

    @property
    def fate(self) -> Message:
        return wording.FATE_NAMES[self.view.fate]

    def word(self, term: str) -> Name | Message:
        return wording.word(term, self.view.words)

    def why_barred(self, line: SheetLine) -> Message | None:
        return wording.reason_for(line.bar, self.view.words) if line.bar else None

    def working(self, line: SheetLine) -> list[Message]:
        """What makes up the number on a move, where it is more than the modifier."""
        parts = {Message("modifier"): line.move.modifier, Message("height"): line.height, Message("bonus"): line.bonus}
        shown = parts.items() if line.height or line.bonus else ()
        return [Message("{label} {amount}", label=label, amount=signed(amount)) for label, amount in shown if amount]

    def hint(self, line: SheetLine) -> list[Message]:
        return coach.hint_for(line.move.page) if self.view.bundled else []


@dataclass(frozen=True)
class Scene:
    duel: DuelView
    near: Combatant
    """The viewer's own fighter, or the first."""
    far: Combatant

    @classmethod
    def of(cls, view: Data, events: list[Data]) -> "Scene":
        duel = msgspec.convert(view, DuelView)
        near, far = sorted(duel.fighters, key=lambda seat: seat != duel.seat)
        return cls(duel, _combatant(duel, near, events), _combatant(duel, far, events))

    @property
    def is_first_person(self) -> bool:
        return self.duel.seat == self.near.seat

    @property
    def range_name(self) -> Message:
        return wording.RANGE_NAMES[self.duel.range]

    @property
    def tip(self) -> Message | None:
        return coach.tip_for(self.duel, self.near.view, self.far.view)


def _combatant(duel: DuelView, seat: str, events: list[Data]) -> Combatant:
    own = {event.get("kind"): event for event in events if event.get("seat") == seat}
    return Combatant(
        seat, duel.fighters[seat], own.get("blow_landed", {}).get("damage"), own.get("healed", {}).get("amount", 0)
    )


def roster() -> dict[str, Book]:
    return {name: bundled_book(name) for name in BUNDLED}
