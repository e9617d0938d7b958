"""No bot goes on with a move that gets nowhere: one after which no opponent's page shows a wound.

A view has only the last moves, and a bot may be made anew for each order, so nothing counts the repeats. The duel's own
count of exchanges serves instead: at every fourth, such a move is not played again.
"""

from collections.abc import Sequence

from tachiai.games.gamebook.bots.situation import Situation
from tachiai.games.gamebook.rules.damage import damage_of
from tachiai.games.gamebook.rules.view import FighterView

LONGEST_RUN = 4


def stale_move(situation: Situation) -> int | None:
    """The move that the bot should not play now, if there is one and it has another."""
    own, fighters = situation.own, situation.duel.fighters
    if situation.duel.exchanges % LONGEST_RUN or all(move == own.last_move for move, _ in situation.choices):
        return None
    line = next((line for line in own.sheet or () if line.move.page == own.last_move), None)
    targets = [seat for seat in situation.opponents if seat in (own.last_targets or fighters)]
    if line is None or any(_shows_a_wound(fighters[seat], line.total) for seat in targets):
        return None
    return line.move.page


def _shows_a_wound(opponent: FighterView, strength: int) -> bool:
    page = opponent.comment
    return page is not None and damage_of(page.score, strength) > page.heal


def repeats_among(replies: Sequence[int], opponent: FighterView) -> list[int]:
    """The places of the replies that would be the opponent's last move again, or of all if that is now barred."""
    again = [place for place, reply in enumerate(replies) if reply == opponent.last_move]
    return again or list(range(len(replies)))
