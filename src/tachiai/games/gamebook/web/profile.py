"""A kept fighter, arranged for its pages."""

from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.gamebook.careers.history import ChapterGrowth, Fought
from tachiai.games.gamebook.narration.words import EDITION_NAMES, FATE_NAMES, word
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.rules.growth import Raise
from tachiai.games.gamebook.web.careers.routes import own_fighters
from tachiai.games.gamebook.web.careers.store import StoredFighter
from tachiai.server.calls import HttpCall
from tachiai.text import Message, signed


@dataclass(frozen=True)
class RaiseOffer:
    """A raise that can be bought now."""

    bought: Data
    name: object
    colour: str
    change: str


class Profile:
    def __init__(self, kept: StoredFighter) -> None:
        journal = self.journal = kept.journal
        self.id, self.duel, self.name = kept.id, kept.duel, journal.name
        self.book, self.growth = journal.grown_book, journal.growth
        self.edition = EDITION_NAMES[journal.edition]
        self.as_fighter = journal.as_fighter(kept.id)

    @property
    def record(self) -> Message:
        duels = (each.duel for each in self.journal.history if each.duel and not each.duel.taken_back)
        outcomes = [duel.outcome for duel in duels if duel.outcome == "lost" or not duel.corrected_against_bot]
        counts = {outcome: outcomes.count(outcome) for outcome in ("won", "lost", "drawn")}
        return Message("{won} won, {lost} lost, {drawn} drawn", **counts)

    @property
    def gains(self) -> list[tuple[object, str]]:
        raised = [*map(Raise, self.growth.modifiers), *(Raise(None, name) for name in self.growth.attributes)]
        first, now = self.journal.first_book, self.book
        body = [(Message("Maximum body"), f"{first.body} → {now.body}")] if self.growth.body else []
        return [*body, *((self.name_of(each), self._change(each, -self._gain(each), 0)) for each in raised)]

    @property
    def offers(self) -> list[RaiseOffer]:
        return [
            RaiseOffer(as_data(each), self.name_of(each), self._colour(each), self._change(each, 0, 1))
            for each in self.journal.raises
        ]

    def name_of(self, bought: Raise) -> object:
        if bought.move:
            return self._move_called(bought.move)
        return word(bought.attribute, self.book.words) if bought.attribute else Message("Maximum body")

    def told(self, stage: ChapterGrowth) -> Message:
        if duel := stage.chapter.duel:
            return _duel_in_words(duel)
        return Message("Raised: {what}", what=self.name_of(stage.chapter.bought or Raise()))

    def _move_called(self, number: int) -> object:
        """Printed sheets call several moves just "High", so those get their numbers."""
        name = next((move.name for move in self.book.moves if move.page == number), number)
        is_shared = sum(move.name == name for move in self.book.moves) > 1
        return Message("{move} ({number})", move=name, number=number) if is_shared else name

    def _colour(self, bought: Raise) -> str:
        return move_numbered(self.book, bought.move).colour if bought.move else ""

    def _gain(self, raised: Raise) -> int:
        return self.growth.modifiers[raised.move] if raised.move else self.growth.attributes[str(raised.attribute)]

    def _change(self, bought: Raise, *steps: int) -> str:
        if bought.move:
            move = move_numbered(self.book, bought.move)
            columns = [move.modifier, *([move.without.modifier] if move.without else [])]
            return " → ".join(" / ".join(signed(modifier + step) for modifier in columns) for step in steps)
        value = self.book.attributes[bought.attribute] if bought.attribute else self.book.body
        return " → ".join(str(value + step) for step in steps)


def _duel_in_words(duel: Fought) -> Message:
    if duel.fate == "dead":
        return Message("Killed by {names}. Starts again from the book's values", names=duel.opponents)
    outcome = {
        "won": Message("Beat {names}", names=duel.opponents),
        "lost": Message("Lost to {names}", names=duel.opponents),
        "drawn": Message("Drew with {names}", names=duel.opponents),
    }[duel.outcome]
    if duel.fate != "standing":
        outcome = Message("{outcome} ({state})", outcome=outcome, state=FATE_NAMES[duel.fate])
    if duel.corrected_against_bot:
        return Message("{outcome}. Corrected against a bot, so it awards nothing", outcome=outcome)
    return Message("{outcome}. Experience {gain}", outcome=outcome, gain=signed(duel.experience))


def profiles_of(call: HttpCall) -> list[Profile]:
    return [Profile(kept) for kept in own_fighters(call)]


def with_careers(call: HttpCall, terms: Data) -> Data:
    """The terms, with the fighters whom this player could propose."""
    return terms | {"careers": profiles_of(call)}
