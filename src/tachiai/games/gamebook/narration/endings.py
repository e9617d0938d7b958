"""How a duel ended and what it earned, in words that name everyone, so that they read the same from either seat."""

from tachiai.games.gamebook.rules.events import DuelEnded, Earned
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Ending, Reason
from tachiai.text import Message

WINS: dict[Reason, Message] = {
    "fall": Message("The duel goes to {name}."),
    "escape": Message("{loser} has escaped. The duel goes to {name}, who holds the ground."),
    "resignation": Message("{loser} has resigned, so the duel goes to {name}."),
    "forfeit": Message("{loser} ran out of time, so the duel goes to {name}."),
}
DRAWS: dict[Reason, Message] = {
    "limit": Message("The exchanges have run out. It is a draw."),
    "agreement": Message("It is a draw by agreement."),
}
BOTH_GONE: dict[Reason, Message] = {
    "fall": Message("Both have fallen. Nobody wins."),
    "escape": Message("Both have escaped. Nobody wins."),
    "forfeit": Message("Both ran out of time. Nobody wins."),
}


def ending_in_words(setup: Setup, ending: Ending | DuelEnded) -> Message:
    if ending.reason in DRAWS:
        return DRAWS[ending.reason]
    winners = [setup.name_of(seat) for seat in ending.winners]
    if not setup.is_one_on_one:
        return Message("The fight goes to {names}.", names=winners) if winners else Message("Nobody is left to win.")
    if not winners:
        return BOTH_GONE[ending.reason]
    losers = [setup.name_of(seat) for seat in setup.entrants if seat not in ending.winners]
    return Message(WINS[ending.reason].template, name=winners, loser=losers)


def award_in_words(setup: Setup, earned: Earned) -> Message:
    """One on one. Among several, an award can be a share."""
    award = {"name": setup.name_of(earned.seat), "experience": earned.experience}
    other = setup.name_of(earned.opponent)
    if earned.rule == "duel-17":
        return Message("{name} earns {experience} experience: the maximum body of {other}.", other=other, **award)
    if earned.rule == "duel-20":
        return Message("{name} earns {experience} experience: the damage that {other} took.", other=other, **award)
    award |= {"other": other, "basis": earned.basis}
    return Message("{name} earns {experience} experience: half of {other}'s maximum body of {basis}.", **award)
