"""Any event in words: the game's own, the dice, and what happens at the table."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from tachiai.core import corrections, dice, transitions
from tachiai.core.events import ADMINISTRATOR, MASTER, Data, Event, EventReader, SeatEvent, Viewer
from tachiai.core.protocol import Adjustable, AnyRules
from tachiai.core.seeds import ROOT
from tachiai.core.verification import MALFORMED
from tachiai.table import events
from tachiai.table.options import DEFAULTS, describe_deadline, describe_options
from tachiai.table.table import Table
from tachiai.table.time import duration
from tachiai.text import Message, signed

EVENTS = EventReader(events, dice, transitions, corrections)
CALLED_OFF = Message("The match is called off, with no result.")
CORRECTED = Message("Correction, asked by {asked} and decided by {decided}: {reason}")
APPLIED_BY_HAND = Message("A change for a note, asked by {asked} and decided by {decided}.")
WORDS: dict[type[Event], Message] = {
    transitions.Opened: Message("The match is set up."),
    transitions.RollOverridden: Message("The master has set a roll to come."),
    corrections.ContentReplaced: Message("The content is replaced with a corrected one."),
    corrections.RulesUpgraded: Message("The match goes on under revision {revision} of the rules. Past rulings stand."),
    events.PlayBegan: Message("Everyone has agreed. Play begins."),
    events.ProposalLapsed: Message("The proposal no longer applies, and is dropped."),
    events.AwardsVoided: Message(
        "A bot could not refuse this correction, so the match awards no win and no experience."
    ),
    events.CalledOff: CALLED_OFF,
    events.PauseLapsed: Message("The master's pause lapses."),
    events.Closed: Message("The match is closed, and its result is final."),
    events.Agreed: Message("{name} agrees to the terms."),
    events.SeatReissued: Message("The seat of {name} is open to a new invite."),
    events.WentAway: Message("{name} is away, and play goes on without them."),
    events.Arrived: Message("{name} is here."),
    events.SeatKept: Message("{name} answers the call."),
    events.FoundAbsent: Message("{name} has not answered the call, and is absent."),
    events.CallOffProposed: Message("{name} proposes to call the match off."),
    events.OrderEntered: Message("The master enters the order of {name}."),
    events.BotFailed: Message("The bot for {name} has failed, so the harmless order is given."),
    events.Left: Message("{name} accepts the result."),
    events.RematchOffered: Message("{name} offers a rematch."),
    transitions.EntropyAdded: Message("{name} adds randomness of their own to the dice."),
    dice.EpochOpened: Message("The hash of the seed for the coming dice is {seed_hash}."),
    events.Declined: Message("The player invited to {name} declines. {reason}"),
    events.CorrectionProposed: Message("{name} proposes a correction: {reason}"),
    transitions.DiceWanted: Message("{name} is to roll {count}D{sides}."),
    events.Objected: Message("{name} objects to the ruling: {reason}"),
    events.ObjectionWithdrawn: Message("{name} withdraws the objection."),
    events.ObjectionRejected: Message("{name} rejects the objection: {reason}"),
    events.ObjectionLapsed: Message("The objection of {name} lapses."),
    events.Referred: Message("The master refers the objection to the site's administrator. {reason}"),
}
"""The events that are worded by their own fields, and by the `name` of their seat."""
GOING_BACK = {
    None: Message("Play goes back to just before the ruling."),
    True: Message("Play goes back to just before the ruling, with new dice."),
    False: Message("Play goes back to just before the ruling, with the same dice."),
}
MACHINERY = ("opened", "epoch_opened", "entropy_added", "seed_revealed")
ROUTINE_RULES = ("table-1", "table-12", "table-16")
ROUTINE_KINDS = ("dice_wanted", "rolled", "order_entered", "left", "rematch_offered", "closed")


class LogLine(Struct, frozen=True):
    """A stored event with its wording."""

    event: Data
    text: Message
    of_play: bool
    """It belongs to a line of play, which a correction may abandon. What is said at the table always stands."""
    reasons: Sequence[Message] = ()
    """Why things went as they did, where that takes several events to tell. They are read after `text`."""

    @property
    def is_machinery(self) -> bool:
        """Whether it only keeps the table's books, as a seed's hash does. A log folds such a line away."""
        kind = self.event.get("kind")
        return kind in MACHINERY or (kind == "terms_set" and self.event.get("seat") is None)

    @property
    def is_routine(self) -> bool:
        """Whether it is the table's everyday business, so that a log folds away the link to its rule."""
        rule = str(self.event.get("rule"))
        return rule in ROUTINE_RULES or (rule.startswith("table-") and self.event.get("kind") in ROUTINE_KINDS)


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
    if len(names) == 2 and not table.match.master_plays:
        return Message("{first} vs {second}", first=names[0], second=names[1])
    # Such a table's seats have only numbers, and its scenario says more.
    scenario = table.match.rules.terms().get("title") if table.match.master_plays else None
    return Message("{game}: {names}", game=table.game.title, names=scenario or names)


def narrate(rules: AnyRules, state: object, event: Data, viewer: Viewer) -> LogLine:
    """Word any stored event. One that cannot be read is said to be unknown."""
    try:
        of_the_game = rules.narrate(event, viewer)
        if text := of_the_game or _of_any_game(rules, state, EVENTS.read(event), viewer):
            text.render("en")
    except MALFORMED:
        # Rulings that an imported record dates to older rules are not run again, so they can hold anything.
        text = None
    if text is None:
        return LogLine(event, Message("Unknown event: {kind}", kind=str(event.get("kind"))), of_play=False)
    return LogLine(event, text, of_play=of_the_game is not None or event["kind"] in ("rolled", "dice_wanted"))


def _of_any_game(rules: AnyRules, state: object, event: Event | None, viewer: Viewer) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case None:
            return None
        case SeatEvent(seat):
            return _of_a_seat(rules, event, name_of(rules, seat))
        case dice.Rolled(actor=actor):
            return describe_roll(event, name_of(rules, actor) if actor in rules.seats(state) else actor, event.purpose)
        case transitions.SeedRevealed(epoch, _, seed) if epoch == ROOT:
            return Message("The root of all those seeds is revealed: {seed}.", seed=seed)
        case transitions.SeedRevealed(epoch, _, seed):
            return Message("The seed of epoch {epoch} is revealed: {seed}.", epoch=epoch, seed=seed)
        case events.TermsSet():
            return _terms(rules, event)
        case events.DeadlineExtended(seat, seconds):
            whose = name_of(rules, seat) if seat else Message("everyone")
            return Message("The master gives {whose} {time} more.", whose=whose, time=duration(seconds))
        case events.DeadlineSet(seconds, default):
            return Message("The deadline changes: {deadline}", deadline=describe_deadline(seconds, default))
        case events.Paused(paused):
            return Message("The master pauses the match.") if paused else Message("The master resumes the match.")
        case events.Corrected(asked_by, decided_by, reason):
            asked, decided = ([name_in_mid_sentence(rules, seat) for seat in each] for each in (asked_by, decided_by))
            values = {"asked": asked, "decided": decided, "reason": reason}
            return Message((CORRECTED if reason else APPLIED_BY_HAND).template, **values)
        case events.Amended(key, before, after):
            return _amendment(rules.adjustables_in_words(state, viewer).get(key), before, after)
        case corrections.WentBack(new_dice=new_dice):
            return GOING_BACK[new_dice]
    return _from_its_fields(rules, event)


def _of_a_seat(rules: AnyRules, event: SeatEvent, name: object) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.CorrectionProposed(reason=""):
            return Message("{name} proposes a change for a note.", name=name)
        case events.SeatTaken():
            return _seat_taken(event, name)
        case events.SeatReserved(_, player):
            return Message(
                "The seat of {name} is kept for {player}.", name=name, player=player or Message("its player")
            )
        case events.ReissueProposed(seat, lost) | events.BotProposed(seat, lost):
            return describe_hand_over(rules, seat, lost, to_a_bot=isinstance(event, events.BotProposed))
        case events.Answered(_, agree):
            return Message("{name} consents.", name=name) if agree else Message("{name} says no.", name=name)
        case events.SeatReissued(seat) if seat == MASTER:
            return Message("A new master can be invited.")
        case events.Called(_, called, seconds) if called == MASTER:
            return Message("{name} calls the master, who has {time} to answer.", name=name, time=duration(seconds))
        case events.Called(_, called, seconds):
            other, time = name_of(rules, called), duration(seconds)
            return Message("{name} calls {called}, who has {time} to answer.", name=name, called=other, time=time)
        case events.WinClaimed(_, seats):
            absent = [name_of(rules, seat) for seat in seats]
            return Message("{name} claims the win against {absent}, for absence.", name=name, absent=absent)
        case events.DeadlinePassed(_, used):
            default = DEFAULTS.get(used) or Message("the saved draft is used")
            return Message("{name} has run out of time, so {default}.", name=name, default=default)
        case events.BotFailed(stand_in=stand_in) if stand_in:
            return Message("The bot for {name} has failed, so a weaker one gives this order.", name=name)
    return _from_its_fields(rules, event)


def _from_its_fields(rules: AnyRules, event: Event) -> Message | None:
    if type(event) not in WORDS:
        return None
    template, fields = WORDS[type(event)].template, asdict(event)
    if "seat" in fields:
        fields["name"] = name_of(rules, fields["seat"])
    used = {key: value for key, value in fields.items() if "{" + key + "}" in template}
    return Message(template, **used)


def _terms(rules: AnyRules, event: events.TermsSet) -> Message:
    terms, *others = describe_options(event.options)
    for other in others:
        terms = Message("{first} / {second}", first=terms, second=other)
    if event.seat:
        return Message("{name} proposes other terms: {terms}", name=name_of(rules, event.seat), terms=terms)
    return Message("The terms: {terms}", terms=terms)


def _seat_taken(event: events.SeatTaken, name: object) -> Message:
    player = event.name or Message("A player")
    if event.bot and event.seat == MASTER:
        return Message("A bot becomes the master.")
    if event.bot:
        return Message("A bot takes the seat of {name}.", name=name)
    if event.seat == MASTER:
        return Message("{player} becomes the master.", player=player)
    return Message("{player} takes the seat of {name}.", player=player, name=name)


def describe_hand_over(rules: AnyRules, proposer: str, seat: str, to_a_bot: bool) -> Message:
    name, lost = name_of(rules, proposer), name_of(rules, seat)
    if seat == MASTER and to_a_bot:
        return Message("{name} proposes that a bot be the master.", name=name)
    if seat == MASTER:
        return Message("{name} proposes to invite a new master.", name=name)
    if to_a_bot:
        return Message("{name} proposes a bot for the seat of {lost}.", name=name, lost=lost)
    return Message("{name} proposes a new invite to the seat of {lost}.", name=name, lost=lost)


def _amendment(adjustable: Adjustable | None, before: int, after: int) -> Message:
    names = (adjustable and adjustable.choices) or {}
    label = adjustable.label if adjustable else Message("A value that has since left play")
    return Message(
        "{label}: {before} → {after}", label=label, before=names.get(before, before), after=names.get(after, after)
    )


def describe_roll(roll: dice.Rolled, actor: object, purpose: object) -> Message:
    """A roll with its total, marked if it was not an open roll from the seed."""
    marks = {"seed": [], "entered": [Message("real dice")], "master": [Message("set by the master")]}[roll.source]
    if roll.modifier:
        marks.append(Message("{modifier} from the master", modifier=signed(roll.modifier)))
    if roll.audience is not None:
        marks.append(Message("roll::secret"))
    thrown = {"dice": f"{len(roll.values)}D{roll.sides}", "values": roll.values, "total": roll.total}
    text = Message("{actor} rolls {dice} for {purpose}: {values} = {total}", actor=actor, purpose=purpose, **thrown)
    return Message("{roll} ({marks})", roll=text, marks=marks) if marks else text
