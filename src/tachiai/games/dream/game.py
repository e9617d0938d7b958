"""The dream RPG."""

from tachiai.core.protocol import Bot, Game
from tachiai.core.random_bot import RandomBot
from tachiai.core.setups import SetupCache
from tachiai.games.dream.bots.steady import SteadyBot
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import Item
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.random_tables import RandomTable
from tachiai.games.dream.content.scenes import Handout, Scene
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.starter import scenarios
from tachiai.games.dream.narration.own_words import OWN_WORDS
from tachiai.games.dream.narration.words import PURPOSES
from tachiai.games.dream.rules.corrections import with_memo_kept, with_new_dice
from tachiai.games.dream.rules.dream_rules import DreamRules
from tachiai.games.dream.rules.memo import Passage
from tachiai.games.dream.rules.previews import preview
from tachiai.games.dream.rules.setup import Setup, checked_setup
from tachiai.games.dream.rules.state import Figure, PassiveRuling, ShownHandout
from tachiai.text import Message

SETUPS = SetupCache(Setup, checked_setup, DreamRules)


def expert(seed: int | None) -> Bot:
    """Imported only when it is wanted, so that loading the rules stays quick."""
    from tachiai.games.dream.bots.expert.bot import ExpertBot

    return ExpertBot(seed)


GAME = Game(
    name="dream",
    title=Message("Dream RPG"),
    revision=3,
    rolls_dice=True,
    scenarios=scenarios,
    prepare=SETUPS.prepare,
    restore=SETUPS.restore,
    bots={"random": RandomBot, "steady": SteadyBot, "expert": expert},
    chunks=(Shelf, Skill, Sheet, Scene, Handout, RandomTable, ShownHandout, Figure, Item, Passage, PassiveRuling),
    open_seating=True,
    is_contest=False,
    own_words=OWN_WORDS,
    purposes=PURPOSES,
    rollers=DreamRules.rollers,
    with_new_dice=with_new_dice,
    with_notes_kept=with_memo_kept,
    note_acts=("splice_memo",),
    preview=lambda rules, state, viewer, query: preview(rules.reader(state), viewer, query),
)
