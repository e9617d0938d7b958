"""Checking an act, and handing it to the rule that carries it out."""

from tachiai.core.errors import ContentError, FaultyOrderError, OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.rules.acts.gm_rulings import overrule
from tachiai.games.dream.rules.acts.lookups import ONLY_THE_GM
from tachiai.games.dream.rules.acts.player_acts import do_as_player
from tachiai.games.dream.rules.acts.room_acts import run_room
from tachiai.games.dream.rules.acts.types import ACTS, AnyAct, GmRuling, PlayerAct
from tachiai.games.dream.rules.orders import read_instruction
from tachiai.games.dream.rules.referee.built_npcs import keep_changes
from tachiai.games.dream.rules.referee.room_writer import RoomWriter


def checked_act(seat: str, given: object) -> AnyAct:
    """Read an act, and refuse a player's use of the GM's. Players may suggest, but cannot force a ruling (dream-2)."""
    act = read_instruction(given, ACTS, "act")
    if seat != MASTER and not isinstance(act, PlayerAct):
        raise OrderError(ONLY_THE_GM, field="do", rule="dream-2")
    return act


def perform(room: RoomWriter, seat: str, act: AnyAct) -> None:
    """Carry out an act. What it names is looked up only here, so this can still refuse it."""
    before = room.state.figures
    try:
        if isinstance(act, PlayerAct):
            do_as_player(room, seat, act)
        elif isinstance(act, GmRuling):
            overrule(room, act)
        else:
            run_room(room, act)
    except ContentError as error:
        raise FaultyOrderError([problem for problem in error.problems if problem.severity == "error"]) from None
    keep_changes(room, before)
