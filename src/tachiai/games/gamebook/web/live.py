"""What a duel's page shows that is not in the game's view."""

from dataclasses import replace

from tachiai.core.bots import EXPERT
from tachiai.games.gamebook.solver.book_pair import pairing_in
from tachiai.games.gamebook.solver.library import is_on_file
from tachiai.games.gamebook.web.careers import store
from tachiai.games.gamebook.web.display import DuelDisplay
from tachiai.server.calls import Caller, HttpCall
from tachiai.table.agreement import bots_at
from tachiai.web.game_pages import LivePage


def live_display(display: DuelDisplay, page: LivePage) -> DuelDisplay:
    """Whose career is at stake, and whether the expert's books are solved."""
    table, display = page.caller.table, _with_stake(display, page.call, page.caller)
    if EXPERT not in bots_at(table).values() or table.match.result is not None:
        return display
    pairing = pairing_in(table.match.rules.setup, table.match.state)
    return replace(display, expert_plays_as_steady=pairing is None or not is_on_file(pairing))


def _with_stake(display: DuelDisplay, call: HttpCall, caller: Caller) -> DuelDisplay:
    """Whoever has taken over a seat, or has given the duel up, plays only a copy of its fighter."""
    career = display.near.view.career
    if career is None or career.id is None:
        return display
    with call.site.database.reading() as connection:
        kept, enlisted = store.find(connection, career.id), store.enlisted(connection, caller.stored.id)
    if kept is None or kept.player != call.player or kept.id not in enlisted.values():
        return display
    return replace(display, counts_for_career=True, can_grow=kept.duel is None and bool(kept.journal.raises))
