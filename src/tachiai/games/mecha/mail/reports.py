"""An episode as text to post: a public part, and a private part for each side."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from tachiai.core.events import Data, Viewer, is_visible
from tachiai.games.mecha.mail import machine_status
from tachiai.games.mecha.mail.episodes import Episode
from tachiai.games.mecha.mail.escaping import escaped
from tachiai.games.mecha.narration.sides import side_name
from tachiai.games.mecha.narration.summaries import tally_in_words
from tachiai.games.mecha.narration.words import PHASES
from tachiai.games.mecha.rules.state import BEFORE_TURN_1
from tachiai.games.mecha.view import view_of
from tachiai.table.narration import narrate
from tachiai.text import Language, Message, render

TABLE_NEWS = ("corrected", "went_back", "amended", "content_replaced", "deadline_passed", "epoch_opened")
STATE_THEIR_ROLL = ("tested", "damaged", "diverted", "table_rolled")
NOTICES = Message("report::Notices")
Block = tuple[object, list[object]]
"""A heading and its lines."""


def public_part(episode: Episode, language: Language) -> str:
    """The report for everyone, which is made from a spectator's events and view alone."""
    rules, view = episode.rules, view_of(episode.rules.field, episode.battle, None)
    blocks: list[Block] = [(Message("report::Terms"), [*rules.describe_terms()])] if episode.is_opening else []
    blocks += _story(episode, [event for event in episode.events if is_visible(event, None)], None)
    if not view.start:
        blocks.append((Message("report::Machines"), [*machine_status.in_public(rules.field, view)]))
    if view.tally and not (view.start or episode.is_opening):
        blocks.append((Message("report::For the turn limit"), [*tally_in_words(rules.field, view.tally)]))
    if episode.is_current:
        blocks.append((Message("report::Next"), [*_next(episode)]))
    closing = Message("Record head: {head}", head=episode.head)
    return _laid_out(title_of(episode), blocks, language) + f"\n\n{render(closing, language)}"


def private_part(episode: Episode, side: str, language: Language) -> str:
    field = episode.rules.field
    seats = field.seats_of(side)
    secrets = [
        event
        for event in episode.events
        if not is_visible(event, None) and all(is_visible(event, seat) for seat in seats)
    ]
    stores = machine_status.in_private(field, view_of(field, episode.battle, seats[0]))
    blocks: list[Block] = [*_story(episode, secrets, seats[0]), (Message("report::Your machines"), [*stores])]
    blocks = [] if episode.battle.choosing else blocks
    title = Message("{title}: for {side} only", title=title_of(episode), side=side_name(field, side))
    return _laid_out(title, blocks, language)


def title_of(episode: Episode) -> Message:
    name = episode.rules.setup.scenario.name or Message("Mecha tactics")
    if episode.is_opening or not episode.turn:
        return Message("{name}, before turn 1", name=name)
    return Message("{name}, turn {turn}", name=name, turn=episode.turn)


def _story(episode: Episode, events: list[Data], viewer: Viewer) -> Iterator[Block]:
    told: list[tuple[object, Message]] = []
    for event, following, is_accepted in _worth_a_line(events):
        telling = narrate(episode.rules, episode.battle, event, viewer)
        if _is_a_notice(event):
            told.append((NOTICES, telling.text))
        elif event["kind"] == "battle_ended":
            told.append((Message("report::Result"), telling.text))
        elif telling.of_play:
            # A roll has no phase of its own.
            phase = "field" if event.get("turn") == BEFORE_TURN_1 else event.get("phase") or following.get("phase")
            text = Message("{text} (The master agrees.)", text=telling.text) if is_accepted else telling.text
            told.append((PHASES[phase] if phase else told[-1][0] if told else NOTICES, text))
    for heading, lines in groupby(told, key=lambda each: each[0]):
        yield heading, [text for _, text in lines]


def _is_a_notice(event: Data) -> bool:
    was_asked_for = event["kind"] == "table_rolled" and event.get("seat") is not None
    return was_asked_for or event["kind"] in (*TABLE_NEWS, "resignation")


def _worth_a_line(events: list[Data]) -> Iterator[tuple[Data, Data, bool]]:
    """Each event that needs a line, with the next one, and whether the master has just accepted it as it is."""
    is_accepted = False
    for event, following, third in zip_longest(events, events[1:], events[2:], fillvalue={"kind": ""}):
        if event["kind"] == "ruled" and not event["entry"] and _is_decided_by(following, event):
            is_accepted = True
        elif event["kind"] != "turn_began" and not _is_repeated(event, following, third):
            yield event, following, is_accepted
            is_accepted = False


def _is_decided_by(event: Data, ruling: Data) -> bool:
    return event["kind"] in ("tested", "struck", "damaged") and event["machine"] == ruling["machine"]


def _is_repeated(event: Data, following: Data, third: Data) -> bool:
    is_plain_roll = event["kind"] == "rolled" and event["source"] == "seed" and not event["modifier"]
    decided = third if following["kind"] == "ruled" else following
    return is_plain_roll and decided["kind"] in STATE_THEIR_ROLL and decided.get("roll", 0) is not None


def _next(episode: Episode) -> Iterator[Message]:
    """What the match waits for. It does not say who is asked, since that can give a plan away."""
    battle, rules = episode.battle, episode.rules
    if result := rules.result(battle):
        yield rules.describe_result(result)
    elif episode.awaits_dice:
        yield Message("Waiting for a throw of real dice. Tell the master what you threw.")
    elif choices := battle.choosing:
        yield Message("Waiting for the choice of {names}.", names=[rules.field.names[each] for each in choices.asked])
    elif battle.awaits_master:
        yield Message("Waiting for the master's rulings.")
    elif battle.phase == "plan":
        yield Message("Send the master your plans for turn {turn}.", turn=battle.turn)
    else:
        yield Message("Waiting for: {phase}. Whoever has a choice is asked in private.", phase=PHASES[battle.phase])
    if battle.offer:
        yield Message(
            "{name} has offered to resign. Answer “Accept resignation: yes” or “no”.",
            name=rules.seat_name(battle.offer.seat),
        )


def _laid_out(title: Message, blocks: Iterable[Block], language: Language) -> str:
    lines = [f"【{escaped(render(title, language))}】"]
    for heading, items in blocks:
        lines += ["", f"■ {render(heading, language)}", *(f"・{escaped(render(item, language))}" for item in items)]
    return "\n".join(lines)
