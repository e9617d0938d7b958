"""A duel's events as a viewer reads them."""

from tachiai.core.setups import rules_for
from tachiai.games.gamebook.game import GAME


def told(duel, language, viewer="a"):
    """Each of the duel's own events, with its wording."""
    rules = rules_for(GAME, duel.setup)
    messages = [(event, rules.narrate(event, viewer)) for event in duel.match.events(viewer)]
    return [(event, message.render(language)) for event, message in messages if message]
