"""A duel's events, orders and result in words, with their working."""

from tachiai.core.events import Data, EventReader, SeatEvent, Viewer
from tachiai.games.gamebook.narration.blows import working_of
from tachiai.games.gamebook.narration.endings import award_in_words, ending_in_words
from tachiai.games.gamebook.narration.move_names import full_name_for
from tachiai.games.gamebook.narration.rarer_events import of_the_rarer_rules
from tachiai.games.gamebook.narration.words import FATE_NAMES, RANGE_NAMES, word, worded
from tachiai.games.gamebook.rules import events
from tachiai.games.gamebook.rules.closed_books import page_title, readable_words
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.text import Message, numeral

EVENTS = EventReader(events)


def narrate(setup: Setup, stored: Data, viewer: Viewer) -> Message | None:  # noqa: C901 (one case for each event)
    match event := EVENTS.read(stored):
        case SeatEvent(seat):
            entrant, name = setup.entrants[seat], setup.name_of(seat)
            return (
                (None if setup.is_one_on_one else _among_several(setup, entrant, name, event, viewer))
                or _of_the_exchange(setup, entrant, name, event, viewer)
                or _of_the_books(entrant, name, event, viewer)
                or _of_the_end(setup, name, event)
                or of_the_rarer_rules(setup, event, viewer)
            )
        case events.DuelOpened(page) if setup.is_one_on_one:
            return Message("Both fighters start on page {page}, at extended range.", page=page)
        case events.DuelOpened(page):
            return Message("Everyone starts on page {page}, at extended range.", page=page)
        case events.MovesRevealed(number, moves) if setup.is_one_on_one:
            first, second = (_move_of(setup, seat, moves[seat], viewer) for seat in setup.entrants)
            return Message("Exchange {number}: {first} against {second}.", number=number, first=first, second=second)
        case events.MovesRevealed(number, moves):
            each = [_move_of(setup, seat, moves[seat], viewer) for seat in setup.entrants if seat in moves]
            return Message("Exchange {number}: {moves}.", number=number, moves=each)
        case events.RangeChanged(seats, at_range) if not setup.is_one_on_one:
            one, other = map(setup.name_of, seats)
            return Message("{first} and {second}: {range}.", first=one, second=other, range=RANGE_NAMES[at_range])
        case events.RangeChanged(_, "close"):
            return Message("The fighters come to close range.")
        case events.RangeChanged():
            return Message("The fighters are apart, at extended range.")
        case events.DuelEnded():
            return ending_in_words(setup, event)
        case events.NoteQuoted(text):
            return Message("Note: {note}", note=text)
        case events.DuelResumed():
            return Message("The duel is not over after all, and goes on.")
    return None


def _move_of(setup: Setup, seat: str, number: int, viewer: Viewer) -> Message:
    name, move = setup.name_of(seat), full_name_for(setup.entrants[seat], number, viewer)
    return Message("{name}'s {move} ({number})", name=name, move=move, number=number)


def _among_several(setup: Setup, entrant: Entrant, name: object, event: SeatEvent, viewer: Viewer) -> Message | None:
    """The events whose words for two fighters would not say which opponent is meant."""
    match event:
        case events.PageTurned(_, opponent) | events.Redirected(_, opponent):
            line = _of_the_exchange(setup, entrant, name, event, viewer)
            return Message("Facing {other}, {line}", other=setup.name_of(opponent), line=line)
        case events.Diverted(_, opponent):
            line = of_the_rarer_rules(setup, event, viewer)
            return Message("Facing {other}, {line}", other=setup.name_of(opponent), line=line)
        case events.BlowLanded(_, by, body=body):
            blow = {"other": setup.name_of(by), "working": _working(setup, event, viewer), "body": numeral(body)}
            return Message("{other} hits {name} for {working}. Body {body}.", name=name, **blow)
        case events.ScoreIgnored(_, by):
            return Message(
                "{other} did not aim at {name}, so the score is ignored.", name=name, other=setup.name_of(by)
            )
        case events.Earned(_, opponent, experience, rule=rule):
            award = {"name": name, "experience": experience, "other": setup.name_of(opponent)}
            if rule == "duel-33":
                return Message("{name} earns {experience} experience: the damage dealt to {other}.", **award)
            if rule in ("duel-19", "duel-20"):
                return Message("{name} earns {experience} experience from the escape of {other}.", **award)
            return Message("{name} earns {experience} experience for beating {other}.", **award)
    return None


def _of_the_exchange(setup: Setup, entrant: Entrant, name: object, event: SeatEvent, viewer: Viewer) -> Message | None:
    words = readable_words(entrant, viewer)
    match event:
        case events.PageTurned(move=move, against=against, page=page):
            cell = {"title": page_title(entrant, page, viewer), "page": page, "against": against, "move": move}
            return Message("{name}: {title}, page {page} (row {against}, move {move}).", name=name, **cell)
        case events.Redirected(opponent=opponent, from_page=left, page=page, by_page=by):
            pages = {"by_page": by, "from_page": left, "page": page, "title": page_title(entrant, page, viewer)}
            return Message(
                "{name} is sent by {other}'s page {by_page} from page {from_page} to {page}: {title}.",
                name=name,
                other=setup.name_of(opponent),
                **pages,
            )
        case events.BlowLanded(body=body):
            working = _working(setup, event, viewer)
            return Message("{name} takes {working}. Body {body}.", name=name, working=working, body=numeral(body))
        case events.Healed(_, amount, body):
            return Message("{name} heals {amount}. Body {body}.", name=name, amount=amount, body=numeral(body))
        case events.CostPaid(_, attribute, cost, left):
            what = word(attribute, words)
            return Message(
                "{name} spends {cost} {what}, and has {left} left.", name=name, cost=cost, what=what, left=left
            )
        case events.GearChanged(_, lost, regained):
            return _gear_change(name, worded(lost, words), worded(regained, words))
        case events.CriticalSuffered(_, page):
            return Message(
                "A critical blow! What page {page} does to {name} lasts the whole duel.", name=name, page=page
            )
        case events.CommentDropped(_, page):
            return Message(
                "Page {page} would leave {name} no move, so its restrictions are dropped.", name=name, page=page
            )
    return None


def _gear_change(name: object, lost: object, regained: object) -> Message:
    if lost and regained:
        return Message("{name} loses the {lost} and regains the {regained}.", name=name, lost=lost, regained=regained)
    if lost:
        return Message("{name} loses the {lost}.", name=name, lost=lost)
    return Message("{name} regains the {regained}.", name=name, regained=regained)


def _working(setup: Setup, blow: events.BlowLanded, viewer: Viewer) -> Message:
    return working_of(blow, full_name_for(setup.entrants[blow.by], blow.move, viewer))


def _of_the_books(entrant: Entrant, name: object, event: SeatEvent, viewer: Viewer) -> Message | None:
    match event:
        case events.MoveRaised(_, move, cost, left):
            bought = {"name": name, "raised": full_name_for(entrant, move, viewer), "cost": cost, "left": left}
            return Message("{name} raises {raised} by 1 for {cost} experience, and has {left} left.", **bought)
        case events.CellEntered(move=move, against=against, page=page):
            cell = {"name": name, "against": against, "move": move, "page": page}
            return Message("Read from the book of {name}: row {against}, move {move} gives page {page}.", **cell)
        case events.PageEntered(page=page, score=None):
            return Message("Read from the book of {name}: page {page} has no score.", name=name, page=page)
        case events.PageEntered(page=page, score=score):
            read = {"name": name, "page": page, "score": score}
            return Message("Read from the book of {name}: page {page} has a score of {score}.", **read)
    return None


def _of_the_end(setup: Setup, name: object, event: SeatEvent) -> Message | None:
    match event:
        case events.DrawOffered():
            return Message("{name} offers a draw.", name=name)
        case events.DrawDeclined():
            return Message("{name} sets the offer of a draw aside.", name=name)
        case events.Escaped():
            return Message("{name} escapes.", name=name)
        case events.Withdrew(_, "forfeit"):
            return Message("{name} has run out of time, and leaves the fight.", name=name)
        case events.Withdrew():
            return Message("{name} resigns, and leaves the fight.", name=name)
        case events.Fell(_, body, fate):
            return Message(
                "{name} falls at body {body}: {state}.", name=name, body=numeral(body), state=FATE_NAMES[fate]
            )
        case events.Earned():
            return award_in_words(setup, event)
    return None


def order_in_words(setup: Setup, order: Data, seat: str) -> Message:
    if "escape" in order:
        return Message("Escape")
    if "move" not in order:
        return Message("An entry from a printed book")
    number = order["move"]
    move = Message("{move} ({number})", move=full_name_for(setup.entrants[seat], number, seat), number=number)
    if boost := order.get("boost"):
        move = Message("{move} with {boost}", move=move, boost=word(boost, setup.entrants[seat].book.words))
    targets = [setup.name_of(target) for target in order.get("targets", ())]
    return Message("{move}, aimed at {targets}", move=move, targets=targets) if targets else move
