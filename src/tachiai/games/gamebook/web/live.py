"""What a duel's page shows that is not in the game's view."""

from dataclasses import replace
from typing import cast

from tachiai.games.gamebook.narration.move_names import full_name_for
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.web.careers import store
from tachiai.games.gamebook.web.display import DuelDisplay
from tachiai.games.gamebook.web.expert_seat import expert_seat
from tachiai.games.gamebook.web.hints.sheet import hints_in
from tachiai.games.gamebook.web.notes import note_cards
from tachiai.games.gamebook.web.prospects import prospect_of
from tachiai.server.calls import Caller, HttpCall
from tachiai.web.game_pages import LivePage


def live_display(display: DuelDisplay, page: LivePage) -> DuelDisplay:
    """The hints, the notes to apply, whose career is at stake, and what the expert plays by."""
    display = _with_stake(_for_its_player(display, page.caller), page.call, page.caller)
    return replace(_with_notes(display, page.caller), expert=expert_seat(page))


def _for_its_player(display: DuelDisplay, caller: Caller) -> DuelDisplay:
    match, seat = caller.table.match, display.near.seat
    rules = cast(DuelRules, match.rules)
    if not display.is_first_person or match.result is not None:
        return display
    entrant = rules.setup.entrants[seat]
    raised = tuple(full_name_for(entrant, move, seat) for move in match.state.raises_of(seat))
    return replace(display, raised=raised, hints=hints_in(rules.prompt(match.state), match.state, seat))


def _with_notes(display: DuelDisplay, caller: Caller) -> DuelDisplay:
    table, viewer = caller.table, display.duel.seat
    if viewer is None or not table.state.started or table.state.closed:
        return display
    rules, duel = cast(DuelRules, table.match.rules), table.match.state
    cards = note_cards(rules.as_it_stands(duel), duel, viewer)
    return replace(display, notes=cards) if cards else display


def _with_stake(display: DuelDisplay, call: HttpCall, caller: Caller) -> DuelDisplay:
    """Whoever has taken over a seat, or has given the duel up, plays only a copy of its fighter."""
    career = display.near.view.career
    if career is None or career.id is None:
        return display
    with call.site.database.reading() as connection:
        kept, enlisted = store.find(connection, career.id), store.enlisted(connection, caller.stored.id)
    if kept is None or kept.player != call.player or kept.id not in enlisted.values():
        return display
    prospect = None if caller.table.match.result is None else prospect_of(kept)
    return replace(display, counts_for_career=True, prospect=prospect)
