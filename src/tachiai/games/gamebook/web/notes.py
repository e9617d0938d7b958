"""The notes that can be applied now, arranged for the page (duel-36)."""

from dataclasses import dataclass

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.core.history import as_object
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.narration.effects import lasting_in_words
from tachiai.games.gamebook.narration.notes import change_in_words, place_in_words
from tachiai.games.gamebook.narration.vocabulary import words_for_effect
from tachiai.games.gamebook.rules.notes.applying import changed_fighters
from tachiai.games.gamebook.rules.notes.changes import Changes, Proposal
from tachiai.games.gamebook.rules.notes.checks import amendable_gear, kinds_of_move
from tachiai.games.gamebook.rules.notes.on_show import (
    ShownNote,
    agreed_last_time,
    applied_just_now,
    concerned,
    notes_on_show,
)
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel
from tachiai.text import Message, Name


@dataclass(frozen=True)
class Changeable:
    """What a note's form offers of one fighter."""

    seat: str
    name: object
    book: Book
    held: list[str]
    lost: tuple[str, ...]
    opponents: list[str]
    kinds: list[str]
    effects: list[tuple[Data, Message]]


@dataclass(frozen=True)
class NoteCard:
    id: str
    """It changes when the note comes up anew or is applied, so that its form starts empty."""
    place: Data
    title: Message
    text: Name
    is_applied: bool
    agreed: list[Message]
    """The change that has just been made, or else the one that was agreed last time."""
    ready: Data | None
    """That change as a proposal, if it can be made again now."""
    obstacle: Message | None
    """Why it cannot."""
    fighters: list[Changeable]


def note_cards(setup: Setup, duel: Duel, viewer: str) -> tuple[NoteCard, ...]:
    return tuple(_card(setup, duel, note, viewer) for note in notes_on_show(setup, duel))


def _card(setup: Setup, duel: Duel, note: ShownNote, viewer: str) -> NoteCard:
    place, applied = note.place, applied_just_now(duel, note)
    last = None if applied else agreed_last_time(duel, note)
    obstacle = _obstacle(setup, duel, note, last) if last else None
    where = f"page-{place.page}" if place.page else f"move-{place.move}"
    seats = sorted(concerned(setup, duel), key=lambda seat: (seat != place.seat, seat not in note.opponents))
    return NoteCard(
        id=f"note-{place.seat}-{where}-{duel.exchanges}" + ("-applied" if applied else ""),
        place=as_object(place),
        title=place_in_words(setup, place, viewer),
        text=note.text,
        is_applied=applied is not None,
        agreed=[change_in_words(setup, seat, change, viewer) for seat, change in (applied or last or {}).items()],
        ready=as_object(Proposal(place, last)) if last and not obstacle else None,
        obstacle=obstacle,
        fighters=[_changeable(setup, duel, seat, viewer) for seat in seats],
    )


def _obstacle(setup: Setup, duel: Duel, note: ShownNote, changes: Changes) -> Message | None:
    try:
        changed_fighters(setup, duel, note, changes)
    except OrderError as refused:
        return refused.message
    return None


def _changeable(setup: Setup, duel: Duel, seat: str, viewer: str) -> Changeable:
    book, fighter, seats = setup.entrants[seat].book, duel.fighters[seat], concerned(setup, duel)
    effects = [
        (as_object(each.effect), lasting_in_words(each, words_for_effect(setup, seat, each.effect, each.by, viewer)))
        for each in fighter.effects
    ]
    held = [gear for gear in amendable_gear(book, fighter) if gear not in fighter.lost]
    opponents = [facing.opponent for facing in fighter.facings if facing.opponent in seats]
    return Changeable(seat, setup.name_of(seat), book, held, fighter.lost, opponents, kinds_of_move(book), effects)
