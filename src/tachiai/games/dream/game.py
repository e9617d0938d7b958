"""The dream RPG."""

from tachiai.core.choosing import RandomBot
from tachiai.core.protocol import Game
from tachiai.core.setups import Setups
from tachiai.games.dream.amending import with_new_dice
from tachiai.games.dream.bots import SteadyBot
from tachiai.games.dream.content.starter import scenarios
from tachiai.games.dream.previews import preview
from tachiai.games.dream.rules import DreamRules
from tachiai.games.dream.setup import Setup, checked_setup
from tachiai.games.dream.telling.words import PURPOSES
from tachiai.text import Message

SETUPS = Setups(Setup, checked_setup, DreamRules)


GAME = Game(
    name="dream",
    title=Message("Dream RPG"),
    revision=2,
    rolls_dice=True,
    scenarios=scenarios,
    prepare=SETUPS.prepare,
    restore=SETUPS.restore,
    bots={"random": RandomBot, "steady": SteadyBot},
    purposes=PURPOSES,
    rollers=DreamRules.rollers,
    with_new_dice=with_new_dice,
    preview=lambda rules, state, viewer, query: preview(rules.stage(state), viewer, query),
)
