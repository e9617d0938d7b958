"""In words: a battle's rounds and turns."""

from tachiai.core.events import Event
from tachiai.games.dream.narration import words
from tachiai.games.dream.rules.events import battles as events
from tachiai.text import Message


def tell(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.ChainCut():
            return Message("The chain is too long, so it is cut off. The GM rules on what was left.")
        case events.BattleBegan():
            return Message("A battle begins.")
        case events.RoundBegan(number):
            return Message("Round {number} begins.", number=number)
        case events.OrderSet("turns", names):
            return Message("The order of turns: {names}.", names=names)
        case events.OrderSet(_, ()):
            return Message("Support skills of one timing apply in the usual order again.")
        case events.OrderSet(_, names):
            return Message("Support skills of one timing apply first for {names}.", names=names)
        case events.Waited(name, True):
            return Message("{name} cannot act.", name=name)
        case events.Waited(name):
            return Message("{name} waits.", name=name)
        case events.Moved(name, before, after):
            return Message("{name} moves from depth {before} to {after}.", name=name, before=before, after=after)
        case events.BattleEnded(victor):
            return Message("The battle is over. {result}", result=words.VICTORIES[victor])
        case events.PassivePrevails(None):
            return Message("No passive suppresses the others any longer.")
        case events.PassivePrevails(name, skill):
            return Message("{name}'s {skill} is the passive that applies.", name=name, skill=skill)
    return None
