"""The change that players agree on for a note, in words (duel-36)."""

from tachiai.core.events import Viewer
from tachiai.games.gamebook.narration.boosts import points_in_words
from tachiai.games.gamebook.narration.effects import for_a_time, named, what_it_does
from tachiai.games.gamebook.narration.move_names import full_name_for
from tachiai.games.gamebook.narration.vocabulary import words_for_effect
from tachiai.games.gamebook.narration.words import Words, all_of
from tachiai.games.gamebook.rules.closed_books import readable_words
from tachiai.games.gamebook.rules.notes.changes import Change, NotePlace
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.text import Message


def place_in_words(setup: Setup, place: NotePlace, viewer: Viewer) -> Message:
    name = setup.name_of(place.seat)
    if place.move is None:
        return Message("{name}'s page {page}", name=name, page=place.page)
    move = full_name_for(setup.entrants[place.seat], place.move, viewer)
    return Message("{name}'s {move} ({number})", name=name, move=move, number=place.move)


def change_in_words(setup: Setup, seat: str, change: Change, viewer: Viewer) -> Message:
    """Such as "Bob: takes 2 damage, loses the shield."."""
    entrant, name = setup.entrants[seat], setup.name_of(seat)
    parts = _at_once(change, readable_words(entrant, viewer))
    for opponent, page in change.pages.items():
        toward = Message("turns to page {page} facing {other}", page=page, other=setup.name_of(opponent))
        parts.append(Message("turns to page {page}", page=page) if setup.is_one_on_one else toward)
    for ended in change.end:
        words = words_for_effect(setup, seat, ended, None, viewer)
        parts.append(Message("is rid of “{effect}”", effect=named(ended, what_it_does(ended, words), words)))
    if change.effect:
        effect = change.effect.as_effect()
        does = what_it_does(effect, words_for_effect(setup, seat, effect, None, viewer))
        lasting = for_a_time(does, effect.lasts)
        # In one list, "for the rest of the duel" would seem to hold of the damage too.
        if parts:
            return Message("change::{name}: {parts}. Then: {lasting}.", name=name, parts=parts, lasting=lasting)
        parts.append(lasting)
    return Message("change::{name}: {parts}.", name=name, parts=parts)


def _at_once(change: Change, words: Words) -> list[Message]:
    parts = []
    if change.body < 0:
        parts.append(Message("takes {damage} damage", damage=-change.body))
    elif change.body:
        parts.append(Message("heals {amount}", amount=change.body))
    if change.lose:
        parts.append(Message("loses the {gear}", gear=all_of(change.lose, words)))
    if change.regain:
        parts.append(Message("gets back the {gear}", gear=all_of(change.regain, words)))
    if losses := {name: -amount for name, amount in change.points.items() if amount < 0}:
        parts.append(Message("loses {things}", things=points_in_words(losses, words)))
    if gains := {name: amount for name, amount in change.points.items() if amount > 0}:
        parts.append(Message("gets back {things}", things=points_in_words(gains, words)))
    return parts
