"""A duel's events in words, with their working."""

from tachiai.core.events import Data, Viewer
from tachiai.games.gamebook.narration.words import FATE_NAMES, RANGE_NAMES, worded
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.view import may_read, move_name, page_title
from tachiai.text import Message, signed


def narrate(setup: Setup, event: Data, viewer: Viewer) -> Message | None:
    if not setup.is_one_on_one and (text := _of_several(setup, event, viewer)):
        return text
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
    told = _of_the_exchange(setup, entrant, event, viewer) or _of_the_books(setup, entrant, event, viewer)
    return told or _of_the_end(setup, entrant, event)


def _of_several(setup: Setup, event: Data, viewer: Viewer) -> Message | None:
    """Where the words for two fighters would not say who is meant."""
    kind = event["kind"]
    match kind:
        case "duel_opened":
            return Message("Everyone starts on page {page}, at extended range.", page=event["page"])
        case "moves_revealed":
            moves = [_move_of(setup, e, event["moves"], viewer) for e in setup.fighters if e.seat in event["moves"]]
            return Message("Exchange {number}: {moves}.", number=event["exchange"], moves=moves)
        case "range_changed":
            first, second = map(setup.name_of, event["seats"])
            at_range = RANGE_NAMES[event["range"]]
            return Message("{first} and {second}: {range}.", first=first, second=second, range=at_range)
    if kind not in ("page_turned", "redirected", "blow_landed", "score_ignored", "earned"):
        return None
    entrant, other = setup.entrants[event["seat"]], setup.name_of(event.get("opponent") or event["by"])
    values = _values(setup, entrant, event) | {"other": other}
    match kind:
        case "blow_landed":
            working = _working(setup, event, viewer)
            return Message("{other} hits {name} for {working}. Body {body}.", working=working, **values)
        case "score_ignored":
            return Message("{other} did not aim at {name}, so the score is ignored.", **values)
        case "earned" if event["rule"] == "duel-33":
            return Message("{name} earns {experience} experience: the damage dealt to {other}.", **values)
        case "earned" if event["rule"] in ("duel-19", "duel-20"):
            return Message("{name} earns {experience} experience from the escape of {other}.", **values)
        case "earned":
            return Message("{name} earns {experience} experience for beating {other}.", **values)
    return Message("Facing {other}, {line}", other=other, line=_of_the_exchange(setup, entrant, event, viewer))


def _of_the_books(setup: Setup, entrant: Entrant, event: Data, viewer: Viewer) -> Message | None:
    values = _values(setup, entrant, event)
    match event["kind"]:
        case "move_raised":
            raised = move_name(entrant, event["move"], viewer)
            return Message(
                "{name} raises {raised} by 1 for {cost} experience, and has {left} left.", raised=raised, **values
            )
        case "cell_entered":
            return Message("Read from the book of {name}: row {against}, move {move} gives page {page}.", **values)
        case "page_entered" if event["score"] is None:
            return Message("Read from the book of {name}: page {page} has no score.", **values)
        case "page_entered":
            return Message("Read from the book of {name}: page {page} has a score of {score}.", **values)
    return None


def order_in_words(setup: Setup, order: Data, seat: str) -> Message:
    if "escape" in order:
        return Message("Escape")
    if "move" not in order:
        return Message("An entry from a printed book")
    number = order["move"]
    move = Message("{move} ({number})", move=move_name(setup.entrants[seat], number, seat), number=number)
    targets = [setup.name_of(target) for target in order.get("targets", ())]
    return Message("{move}, aimed at {targets}", move=move, targets=targets) if targets else move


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
                "{name} is sent by the opponent's page {by_page} from page {from_page} to {page}: {title}.", **values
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
        case "critical_suffered":
            return Message("A critical blow! What page {page} does to {name} lasts the whole duel.", **values)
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
        case "withdrew", _ if event["reason"] == "forfeit":
            return Message("{name} has run out of time, and leaves the fight.", **values)
        case "withdrew", _:
            return Message("{name} resigns, and leaves the fight.", **values)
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
    if not setup.is_one_on_one and ending["reason"] not in ("limit", "agreement"):
        return Message("The fight goes to {names}.", names=winners) if winners else Message("Nobody is left to win.")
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
