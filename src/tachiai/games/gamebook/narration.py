"""A duel's events in words, with their working."""

from tachiai.core.events import Data, Viewer
from tachiai.games.gamebook.setup import Entrant, Setup
from tachiai.games.gamebook.view import may_read, move_name, page_title
from tachiai.games.gamebook.wording import FATE_NAMES, worded
from tachiai.text import Message, signed


def narrate(setup: Setup, event: Data, viewer: Viewer) -> Message | None:
    match event["kind"]:
        case "duel_opened":
            return Message("Both fighters start on page {page}, at extended range.", page=event["page"])
        case "moves_revealed":
            first, second = (_move_of(setup, entrant, event["moves"], viewer) for entrant in setup.fighters)
            return Message(
                "Exchange {number}: {first} against {second}.", number=event["exchange"], first=first, second=second
            )
        case "range_changed" if event["range"] == "close":
            return Message("The fighters come to close range.")
        case "range_changed":
            return Message("The fighters are apart, at extended range.")
        case "duel_ended":
            return ending_in_words(setup, event)
        case "duel_resumed":
            return Message("The duel is not over after all, and goes on.")
    entrant = next((entrant for entrant in setup.fighters if entrant.seat == event.get("seat")), None)
    if entrant is None:
        return None
    return _of_the_exchange(setup, entrant, event, viewer) or _of_the_end(setup, entrant, event)


def _move_of(setup: Setup, entrant: Entrant, moves: dict[str, int], viewer: Viewer) -> Message:
    number = moves[entrant.seat]
    name, move = setup.name_of(entrant.seat), move_name(entrant, number, viewer)
    return Message("{name}'s {move} ({number})", name=name, move=move, number=number)


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


def _values(setup: Setup, entrant: Entrant, event: Data) -> Data:
    body = {"body": _figure(event["body"])} if "body" in event else {}
    return event | body | {"name": setup.name_of(entrant.seat)}


def _of_the_exchange(setup: Setup, entrant: Entrant, event: Data, viewer: Viewer) -> Message | None:
    values = _values(setup, entrant, event)
    words = entrant.book.words if may_read(entrant, viewer) else {}
    if "page" in event:
        values["title"] = page_title(entrant, event["page"], viewer)
    match event["kind"]:
        case "page_turned":
            return Message("{name}: {title}, page {page} (row {against}, move {move}).", **values)
        case "redirected":
            return Message(
                "The opponent's page {by_page} sends {name} from page {from_page} to {page}: {title}.", **values
            )
        case "blow_landed":
            return Message("{name} takes {working}. Body {body}.", working=_working(setup, event, viewer), **values)
        case "healed":
            return Message("{name} heals {amount}. Body {body}.", **values)
        case "cost_paid":
            return Message(
                "{name} spends {cost} {what}, and has {left} left.", what=worded([event["attribute"]], words), **values
            )
        case "gear_changed":
            return _gear_change(values["name"], worded(event["lost"], words), worded(event["regained"], words))
        case "comment_dropped":
            return Message("Page {page} would leave {name} no move, so its restrictions are dropped.", **values)
    return None


def _gear_change(name: object, lost: object, regained: object) -> Message:
    if lost and regained:
        return Message("{name} loses the {lost} and regains the {regained}.", name=name, lost=lost, regained=regained)
    if lost:
        return Message("{name} loses the {lost}.", name=name, lost=lost)
    return Message("{name} regains the {regained}.", name=name, regained=regained)


def _working(setup: Setup, blow: Data, viewer: Viewer) -> Message:
    """Such as "7 = score 4 + Smash 3"."""
    striker = next(entrant for entrant in setup.fighters if entrant.seat == blow["by"])
    terms: list[tuple[object, int]] = [(move_name(striker, blow["move"], viewer), blow["modifier"])]
    terms += [
        (label, value)
        for label, value in ((Message("height"), blow["height"]), (Message("bonus"), blow["bonus"]))
        if value
    ]
    total = Message("score {score}", score=_figure(blow["score"]))
    for label, value in terms:
        total = Message(
            "{sum} {sign} {label} {size}", sum=total, sign="−" if value < 0 else "+", label=label, size=abs(value)
        )
    raw = blow["score"] + sum(value for _, value in terms)
    if raw < 0:
        return Message("0 damage, since {sum} = {raw}", sum=total, raw=signed(raw))
    return Message("{damage} damage = {sum}", damage=blow["damage"], sum=total)


def _of_the_end(setup: Setup, entrant: Entrant, event: Data) -> Message | None:
    values = _values(setup, entrant, event)
    match event["kind"], event.get("rule"):
        case "draw_offered", _:
            return Message("{name} offers a draw.", **values)
        case "draw_declined", _:
            return Message("{name} sets the offer of a draw aside.", **values)
        case "escaped", _:
            return Message("{name} escapes.", **values)
        case "fell", _:
            return Message("{name} falls at body {body}: {state}.", state=FATE_NAMES[event["fate"]], **values)
        case "earned", "duel-17":
            return Message("{name} earns {experience} experience: the opponent's maximum body.", **values)
        case "earned", "duel-20":
            return Message("{name} earns {experience} experience: the damage that the opponent took.", **values)
        case "earned", _:
            return Message(
                "{name} earns {experience} experience: half the opponent's maximum body of {basis}.", **values
            )
    return None


def ending_in_words(setup: Setup, ending: Data) -> Message:
    winners = [setup.name_of(seat) for seat in ending["winners"]]
    match ending["reason"], bool(winners):
        case "fall", True:
            return Message("{name} wins.", name=winners)
        case "fall", False:
            return Message("Both have fallen. Nobody wins.")
        case "escape", True:
            return Message("{name} holds the ground, and wins.", name=winners)
        case "escape", False:
            return Message("Both have escaped. Nobody wins.")
        case "limit", _:
            return Message("The exchanges have run out. It is a draw.")
        case "agreement", _:
            return Message("It is a draw by agreement.")
        case "resignation", _:
            return Message("{name} wins: the opponent has resigned.", name=winners)
        case "forfeit", False:
            return Message("Both ran out of time. Nobody wins.")
    return Message("{name} wins: the opponent ran out of time.", name=winners)
