"""Checking an act, and handing it to the rule that carries it out."""

from tachiai.core.errors import ContentError, FaultyOrderError, OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.rules.acts.gm_rulings import overrule
from tachiai.games.dream.rules.acts.lookups import ONLY_THE_GM
from tachiai.games.dream.rules.acts.player_acts import do_as_player
from tachiai.games.dream.rules.acts.room_acts import stage_manage
from tachiai.games.dream.rules.acts.types import ACTS, AnyAct, Overruling, PlayerAct
from tachiai.games.dream.rules.orders import read_doing
from tachiai.games.dream.rules.referee.built_npcs import keep_changes
from tachiai.games.dream.rules.referee.room_writer import Play


def checked_act(seat: str, given: object) -> AnyAct:
    """Players can point out a slip or propose a rule, but cannot force a ruling (dream-2)."""
    act = read_doing(given, ACTS, "act")
    if seat != MASTER and not isinstance(act, PlayerAct):
        raise OrderError(ONLY_THE_GM, field="do", rule="dream-2")
    return act


def perform(play: Play, seat: str, act: AnyAct) -> None:
    """What an act names is looked up only here, so this can still refuse it."""
    before = play.room.figures
    try:
        if isinstance(act, PlayerAct):
            do_as_player(play, seat, act)
        elif isinstance(act, Overruling):
            overrule(play, act)
        else:
            stage_manage(play, act)
    except ContentError as error:
        raise FaultyOrderError([problem for problem in error.problems if problem.severity == "error"]) from None
    keep_changes(play, before)
