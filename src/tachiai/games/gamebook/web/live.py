"""What a duel's page shows that is not in the game's view."""

from dataclasses import replace

from tachiai.core.bots import EXPERT
from tachiai.games.gamebook.rules.duel_rules import setup_of
from tachiai.games.gamebook.solver.book_pair import pairing_in
from tachiai.games.gamebook.solver.library import is_on_file
from tachiai.games.gamebook.web.display import DuelDisplay
from tachiai.games.gamebook.web.profile import with_stake
from tachiai.server.calls import Call, Caller
from tachiai.table.agreement import bots_at


def live_display(display: DuelDisplay, call: Call, caller: Caller, _steps: object) -> DuelDisplay:
    """Whose career is at stake, and whether the expert's books are solved."""
    table, display = caller.table, with_stake(display, call, caller)
    if EXPERT not in bots_at(table).values() or table.match.result is not None:
        return display
    pairing = pairing_in(setup_of(table.match.rules), table.match.state)
    return replace(display, expert_plays_as_steady=pairing is None or not is_on_file(pairing))
