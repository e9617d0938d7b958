"""Mecha tactics: hex battles in space and on the ground, by secret plans."""

from collections.abc import Mapping

from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import Game
from tachiai.core.setups import Setups
from tachiai.games.mecha.bots.erratic import RandomBot
from tachiai.games.mecha.bots.steady import SteadyBot
from tachiai.games.mecha.content.bundled import SCENARIOS
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.content.setup import load_setup
from tachiai.games.mecha.guided.rules import rules_for
from tachiai.games.mecha.preview import PlanPreview, preview
from tachiai.games.mecha.rules import BattleRules
from tachiai.games.mecha.state import Battle
from tachiai.games.mecha.telling.wording import PURPOSES
from tachiai.text import Message

SETUPS = Setups(Setup, load_setup, rules_for)


def scenarios() -> Mapping[str, Data]:
    return {name: {"scenario": name} for name in SCENARIOS}


def preview_plan(rules: BattleRules, state: Battle, viewer: Viewer, query: object) -> PlanPreview:
    return preview(rules.field_in(state), state, viewer, query)


GAME = Game(
    name="mecha",
    title=Message("Mecha tactics"),
    revision=5,
    rolls_dice=True,
    scenarios=scenarios,
    prepare=SETUPS.prepare,
    restore=SETUPS.restore,
    bots={"random": RandomBot, "steady": SteadyBot},
    purposes=PURPOSES,
    preview=preview_plan,
)
