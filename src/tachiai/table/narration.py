"""Any event in words: the game's own, the dice, and what happens at the table."""

import msgspec
from msgspec import Struct

from tachiai.core.events import ADMINISTRATOR, MASTER, Data, Viewer
from tachiai.core.protocol import AnyRules
from tachiai.core.seeds import ROOT
from tachiai.core.verification import MALFORMED
from tachiai.table.options import DEFAULTS, Options, describe_options
from tachiai.table.table import Table
from tachiai.table.time import duration
from tachiai.text import Message, signed

CALLED_OFF = Message("The match is called off, with no result.")
PLAIN = {
    "opened": Message("The match is set up."),
    "play_began": Message("Everyone has agreed. Play begins."),
    "declined": Message("The player invited to {name} declines. {reason}"),
    "agreed": Message("{name} agrees to the terms."),
    "objected": Message("{name} objects to the ruling: {reason}"),
    "objection_withdrawn": Message("{name} withdraws the objection."),
    "objection_rejected": Message("{name} rejects the objection: {reason}"),
    "referred": Message("The master refers the objection to the site's administrator. {reason}"),
    "correction_proposed": Message("{name} proposes a correction: {reason}"),
    "proposal_lapsed": Message("The proposal no longer applies, and is dropped."),
    "seat_reissued": Message("The seat of {name} is open to a new invite."),
    "seat_kept": Message("{name} answers the call."),
    "awards_voided": Message("A bot could not refuse this correction, so the match awards no win and no experience."),
    "found_absent": Message("{name} has not answered the call, and is absent."),
    "call_off_proposed": Message("{name} proposes to call the match off."),
    "called_off": CALLED_OFF,
    "pause_lapsed": Message("The master's pause lapses."),
    "objection_lapsed": Message("The objection of {name} lapses."),
    "order_entered": Message("The master enters the order of {name}."),
    "bot_failed": Message("The bot for {name} has failed, so the harmless order is given."),
    "left": Message("{name} accepts the result."),
    "rematch_offered": Message("{name} offers a rematch."),
    "closed": Message("The match is closed, and its result is final."),
    "content_replaced": Message("The content is replaced with a corrected one."),
    "rules_upgraded": Message("The match goes on under revision {revision} of the rules. Past rulings stand."),
    "epoch_opened": Message("The hash of the seed for the coming dice is {seed_hash}."),
    "entropy_added": Message("{name} adds randomness of their own to the dice."),
    "dice_wanted": Message("{name} is to roll {count}D{sides}."),
    "roll_overridden": Message("The master has set a roll to come."),
    "seed_revealed": Message("The seed of epoch {epoch} is revealed: {seed}."),
}


class LogLine(Struct, frozen=True):
    event: Data
    text: Message
    of_play: bool
    """It belongs to a line of play, which a correction may abandon. What is said at the table always stands."""


def name_of(rules: AnyRules, seat: str) -> object:
    if seat == MASTER:
        return Message("The master")
    return Message("The administrator") if seat == ADMINISTRATOR else rules.seat_name(seat)


def name_in_mid_sentence(rules: AnyRules, seat: str) -> object:
    if seat == MASTER:
        return Message("the master")
    return Message("the administrator") if seat == ADMINISTRATOR else rules.seat_name(seat)


def title_of(table: Table) -> Message:
    names = [table.match.rules.seat_name(seat) for seat in table.players]
    # Where the master plays a side, the players are not against each other.
    if len(names) == 2 and MASTER not in table.match.seats:
        return Message("{first} vs {second}", first=names[0], second=names[1])
    # Such a table's seats have only numbers, and its scenario says more.
    scenario = table.match.rules.terms().get("title") if MASTER in table.match.seats else None
    return Message("{game}: {names}", game=table.game.title, names=scenario or names)


def narrate(rules: AnyRules, state: object, event: Data, viewer: Viewer) -> LogLine:
    try:
        of_the_game = rules.narrate(event, viewer)
        text = of_the_game or _of_the_table(rules, state, event)
        text.render("en")
    except MALFORMED:
        # Rulings that an imported record dates to older rules are not run again, so they can hold anything.
        return LogLine(event, Message("Unknown event: {kind}", kind=str(event.get("kind"))), of_play=False)
    return LogLine(event, text, of_play=of_the_game is not None or event["kind"] in ("rolled", "dice_wanted"))


def _of_the_table(rules: AnyRules, state: object, event: Data) -> Message:  # noqa: C901 (one case for each event)
    name = name_of(rules, event["seat"]) if event.get("seat") else ""
    match event["kind"]:
        case "terms_set":
            terms, *others = describe_options(msgspec.convert(event["options"], Options))
            for other in others:
                terms = Message("{first} / {second}", first=terms, second=other)
            if name:
                return Message("{name} proposes other terms: {terms}", name=name, terms=terms)
            return Message("The terms: {terms}", terms=terms)
        case "seed_revealed" if event["epoch"] == ROOT:
            return Message("The root of all those seeds is revealed: {seed}.", seed=event["seed"])
        case "seat_taken" if event["bot"] and event["seat"] == MASTER:
            return Message("A bot becomes the master.")
        case "seat_taken" if event["bot"]:
            return Message("A bot takes the seat of {name}.", name=name)
        case "seat_taken":
            player = event["name"] or Message("A player")
            if event["seat"] == MASTER:
                return Message("{player} becomes the master.", player=player)
            return Message("{player} takes the seat of {name}.", player=player, name=name)
        case "reissue_proposed" | "bot_proposed":
            return describe_hand_over(rules, event["seat"], event["lost"], event["kind"] == "bot_proposed")
        case "seat_reissued" if event["seat"] == MASTER:
            return Message("A new master can be invited.")
        case "called" if event["called"] == MASTER:
            time = duration(event["seconds"])
            return Message("{name} calls the master, who has {time} to answer.", name=name, time=time)
        case "called":
            called, time = name_of(rules, event["called"]), duration(event["seconds"])
            return Message("{name} calls {called}, who has {time} to answer.", name=name, called=called, time=time)
        case "win_claimed":
            absent = [name_of(rules, seat) for seat in event["absent"]]
            return Message("{name} claims the win against {absent}, for absence.", name=name, absent=absent)
        case "answered":
            return Message("{name} consents.", name=name) if event["agree"] else Message("{name} says no.", name=name)
        case "corrected":
            asked, decided = (
                [name_in_mid_sentence(rules, seat) for seat in event[key]] for key in ("asked_by", "decided_by")
            )
            return Message(
                "Correction, asked by {asked} and decided by {decided}: {reason}",
                asked=asked,
                decided=decided,
                reason=event["reason"],
            )
        case "amended":
            return describe_amendment(rules, state, event["key"], event["before"], event["after"])
        case "went_back":
            return _going_back(event["new_dice"])
        case "deadline_passed":
            default = DEFAULTS.get(event["used"]) or Message("the saved draft is used")
            return Message("{name} has run out of time, so {default}.", name=name, default=default)
        case "bot_failed" if event["stand_in"]:
            return Message("The bot for {name} has failed, so a weaker one gives this order.", name=name)
        case "deadline_extended":
            whose = name or Message("everyone")
            return Message("The master gives {whose} {time} more.", whose=whose, time=duration(event["seconds"]))
        case "paused":
            return (
                Message("The master pauses the match.") if event["paused"] else Message("The master resumes the match.")
            )
        case "rolled":
            return describe_roll(
                event, name_of(rules, event["actor"]) if event["actor"] in rules.seats(state) else event["actor"]
            )
    return Message(PLAIN[event["kind"]].template, **(event | {"name": name}))


def describe_hand_over(rules: AnyRules, proposer: str, seat: str, to_a_bot: bool) -> Message:
    name, lost = name_of(rules, proposer), name_of(rules, seat)
    if seat == MASTER and to_a_bot:
        return Message("{name} proposes that a bot be the master.", name=name)
    if seat == MASTER:
        return Message("{name} proposes to invite a new master.", name=name)
    if to_a_bot:
        return Message("{name} proposes a bot for the seat of {lost}.", name=name, lost=lost)
    return Message("{name} proposes a new invite to the seat of {lost}.", name=name, lost=lost)


def describe_amendment(rules: AnyRules, state: object, key: str, before: int, after: int) -> Message:
    adjustable = rules.adjustables(state).get(key)
    names = (adjustable and adjustable.choices) or {}
    label = adjustable.label if adjustable else key
    return Message(
        "{label}: {before} → {after}", label=label, before=names.get(before, before), after=names.get(after, after)
    )


def _going_back(new_dice: bool | None) -> Message:
    if new_dice is None:
        return Message("Play goes back to just before the ruling.")
    if new_dice:
        return Message("Play goes back to just before the ruling, with new dice.")
    return Message("Play goes back to just before the ruling, with the same dice.")


def describe_roll(roll: Data, actor: object) -> Message:
    marks = {"seed": [], "entered": [Message("real dice")], "master": [Message("set by the master")]}[roll["source"]]
    if roll["modifier"]:
        marks.append(Message("{modifier} from the master", modifier=signed(roll["modifier"])))
    if roll["audience"] is not None:
        marks.append(Message("roll::secret"))
    total, dice = sum(roll["values"]) + roll["modifier"], f"{len(roll['values'])}D{roll['sides']}"
    worded = roll | {"actor": actor, "dice": dice, "total": total}
    text = Message("{actor} rolls {dice} for {purpose}: {values} = {total}", **worded)
    return Message("{roll} ({marks})", roll=text, marks=marks) if marks else text
