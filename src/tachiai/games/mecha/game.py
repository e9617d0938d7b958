"""Mecha tactics: hex battles in space and on the ground, by secret plans."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import AnyRules, Bot, Game
from tachiai.core.setups import SetupCache
from tachiai.games.mecha.bots.random import RandomBot
from tachiai.games.mecha.bots.steady import SteadyBot
from tachiai.games.mecha.content.bundled import SCENARIOS
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.content.setup import load_setup
from tachiai.games.mecha.guided.rules import rules_for
from tachiai.games.mecha.narration.own_words import OWN_WORDS
from tachiai.games.mecha.narration.words import PURPOSES
from tachiai.games.mecha.preview import PlanPreview, preview
from tachiai.games.mecha.rules import upgrade
from tachiai.games.mecha.rules.battle_rules import BattleRules
from tachiai.games.mecha.rules.by_hand.play import with_new_dice
from tachiai.games.mecha.rules.state import Battle
from tachiai.text import Message, Name

SETUPS = SetupCache(Setup, load_setup, rules_for)


def scenarios() -> Mapping[str, Data]:
    return {name: {"scenario": name} for name in SCENARIOS}


def restore(data: Data, revision: int) -> AnyRules:
    return SETUPS.restore(data if revision >= upgrade.REVISION else upgrade.upgraded_setup(data), revision)


def at_pace(rules: BattleRules, pace: str) -> BattleRules:
    """Any match at the pace "mail" is a game by mail (match-4)."""
    scenario, by_mail = rules.setup.scenario, pace == "mail"
    if scenario.mail == by_mail:
        return rules
    return rules_for(replace(rules.setup, scenario=replace(scenario, mail=by_mail)))


def rematch(rules: BattleRules, state: Battle) -> Data | None:
    """After a guided start, the change that makes the winner home. After a draw the players roll for it (field-1)."""
    scenario, winners = rules.setup.scenario, state.ending.winners if state.ending else ()
    home = next((entrant.id for entrant in scenario.machines if entrant.seat in winners), "")
    return {"home": home} if scenario.guided else None


def rollers(rules: BattleRules, state: Battle) -> Mapping[str, Name]:
    return rules.field_in(state).names


def preview_plan(rules: BattleRules, state: Battle, viewer: Viewer, query: object) -> PlanPreview:
    return preview(rules.field_in(state), state, viewer, query)


def expert(seed: int | None) -> Bot:
    """Imported only when it is wanted, so that loading the rules stays quick."""
    from tachiai.games.mecha.bots.expert.bot import ExpertBot

    return ExpertBot(seed)


GAME = Game(
    name="mecha",
    title=Message("Mecha tactics"),
    revision=6,
    rolls_dice=True,
    scenarios=scenarios,
    prepare=SETUPS.prepare,
    restore=restore,
    bots={"random": RandomBot, "steady": SteadyBot, "expert": expert},
    clause_prefixes=("base", "card", "field", "match"),
    own_words=OWN_WORDS,
    purposes=PURPOSES,
    rollers=rollers,
    with_new_dice=with_new_dice,
    resigning_acts=("resign", "accept_resignation"),
    preview=preview_plan,
    at_pace=at_pace,
    changes_for_rematch=rematch,
)
