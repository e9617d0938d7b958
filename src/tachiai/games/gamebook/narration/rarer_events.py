"""The events of the rarer rules in words: notes, effects, recoil, counted things and boosts (duel-36 to duel-45)."""

from tachiai.core.events import SeatEvent, Viewer
from tachiai.games.gamebook.content.books.model import Effect
from tachiai.games.gamebook.narration.effects import for_a_time, lasting_in_words, named, what_it_does
from tachiai.games.gamebook.narration.notes import change_in_words, place_in_words
from tachiai.games.gamebook.narration.vocabulary import words_for_effect
from tachiai.games.gamebook.narration.words import word
from tachiai.games.gamebook.rules import events
from tachiai.games.gamebook.rules.closed_books import page_title, readable_words
from tachiai.games.gamebook.rules.notes.changes import NotePlace
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.text import Message, numeral


def of_the_rarer_rules(setup: Setup, event: SeatEvent, viewer: Viewer) -> Message | None:
    entrant, name = setup.entrants[event.seat], setup.name_of(event.seat)
    words = readable_words(entrant, viewer)
    match event:
        case events.Diverted(from_page=left, page=page):
            pages = {"from_page": left, "page": page, "title": page_title(entrant, page, viewer)}
            return Message(
                "{name}: the condition of page {from_page} fails, so page {page} takes its place: {title}.",
                name=name,
                **pages,
            )
        case events.Boosted(_, boost):
            return Message("{name} boosts the move with {boost}.", name=name, boost=word(boost, words))
        case events.CountChanged(_, attribute, change, left):
            count = {"name": name, "number": abs(change), "what": word(attribute, words), "left": left}
            if change > 0:
                return Message("{name} gets back {number} {what}, and has {left}.", **count)
            return Message("{name} loses {number} {what}, and has {left} left.", **count)
        case events.Recoiled(_, damage, body):
            return Message(
                "{name} takes {damage} in recoil. Body {body}.", name=name, damage=damage, body=numeral(body)
            )
        case events.RestrictionWaived():
            return Message("An effect would leave {name} no move, so it is waived for this exchange.", name=name)
    return _of_an_effect(setup, name, event, viewer) or _of_a_note(setup, event, viewer)


def _of_a_note(setup: Setup, event: SeatEvent, viewer: Viewer) -> Message | None:
    match event:
        case events.NoteApplied(seat, page, move):
            place = place_in_words(setup, NotePlace(seat, page, move), viewer)
            return Message("The note on {place} is applied.", place=place)
        case events.ChangeAgreed(seat, change, body):
            agreed = change_in_words(setup, seat, change, viewer)
            return Message("{change} Body {body}.", change=agreed, body=numeral(body)) if change.body else agreed
    return None


def _of_an_effect(setup: Setup, name: object, event: SeatEvent, viewer: Viewer) -> Message | None:
    match event:
        case events.EffectBegan():
            return _began(setup, name, event, viewer)
        case events.EffectEnded(seat, effect):
            words = words_for_effect(setup, seat, effect, None, viewer)
            ended = word(effect.name, words) if effect.name else what_it_does(effect, words)
            return Message("An effect on {name} ends: {effect}.", name=name, effect=ended)
        case events.EffectAmended(seat, lasting):
            what = lasting_in_words(lasting, words_for_effect(setup, seat, lasting.effect, lasting.by, viewer))
            return Message("An effect on {name} is amended: {effect}.", name=name, effect=what)
        case events.EffectHurt(seat, called, damage, body):
            words = words_for_effect(setup, seat, Effect(name=called), None, viewer)
            cause = word(called, words) if called else Message("an effect")
            hurt = {"name": name, "damage": damage, "cause": cause, "body": numeral(body)}
            return Message("{name} takes {damage} from {cause}. Body {body}.", **hurt)
    return None


def _began(setup: Setup, name: object, event: events.EffectBegan, viewer: Viewer) -> Message:
    effect, words = event.effect, words_for_effect(setup, event.seat, event.effect, event.by, viewer)
    does = for_a_time(what_it_does(effect, words, event.count), None if effect.for_good else effect.lasts)
    what = named(effect, does, words)
    if event.count > 1:
        what = Message("{effect}, piled up {count} times", effect=what, count=event.count)
    if event.by == event.seat:
        return Message("Page {page} puts an effect on {name}: {effect}.", name=name, page=event.page, effect=what)
    inflicted = {"other": setup.name_of(event.by), "page": event.page, "effect": what}
    return Message("{other}'s page {page} puts an effect on {name}: {effect}.", name=name, **inflicted)
