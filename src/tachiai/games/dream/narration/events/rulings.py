"""In words: the GM's rulings, and what players settle for themselves."""

from tachiai.core.events import Event
from tachiai.games.dream.narration import words
from tachiai.games.dream.rules.events import rulings as events
from tachiai.text import Message


def tell(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.Ruled(note):
            return Message("The GM makes a ruling. {note}", note=note)
        case events.ResultForced(name, None):
            return Message("{name}'s next check is left to the dice again.", name=name)
        case events.ResultForced(name, True):
            return Message("{name}'s check is to succeed.", name=name)
        case events.ResultForced(name):
            return Message("{name}'s check is to fail.", name=name)
        case events.SkillMoved(name, skill, True):
            return Message("{name} is given the skill {skill}.", name=name, skill=skill)
        case events.SkillMoved(name, skill):
            return Message("{name} loses the skill {skill}.", name=name, skill=skill)
        case events.RuleChanged(option, before, after):
            values = {"before": words.option_value(before), "after": words.option_value(after)}
            return Message("A rule changes. {rule}: {before} → {after}.", rule=words.OPTION_NAMES[option], **values)
        case events.Suggested(seat, text):
            return Message("{player} suggests: {text}", player=words.seat_name(seat), text=text)
        case events.MemoWritten(seat, name, True):
            return Message(
                "{name} saves the shared memo. Someone else had changed the same lines, so both versions are kept.",
                name=name or words.seat_name(seat),
            )
        case events.MemoWritten(seat, name):
            return Message("{name} saves the shared memo.", name=name or words.seat_name(seat))
        case events.ModeSet(name, skill, mode):
            return Message("{name}'s {skill} is set to: {mode}.", name=name, skill=skill, mode=words.MODES[mode])
        case events.PassingSet(seat, True):
            return Message("{player} passes for the round.", player=words.seat_name(seat))
        case events.PassingSet(seat):
            return Message("{player} is to be asked again.", player=words.seat_name(seat))
        case events.PassedFor(seat):
            return Message("The GM answers for {player}.", player=words.seat_name(seat))
        case events.Forfeited(seat):
            return Message("{player} has run out of time, and drops out of any battle.", player=words.seat_name(seat))
    return None
