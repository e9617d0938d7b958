"""What a master does besides entering posts: starting a match, skipping a player, rolling and going back."""

import re
from collections.abc import Mapping, Sequence

from tachiai.core.causes import Correction
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.core.protocol import AnyRules
from tachiai.core.setups import rules_for
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.game import GAME
from tachiai.table.events import Corrected, DeadlinePassed
from tachiai.table.narration import narrate
from tachiai.table.objections import required_reason
from tachiai.table.orders import audience_of
from tachiai.text import Message, Technical
from tachiai.text.spelling import fold


def setup_by_mail(setup: object, remotes: bool, by_hand: Sequence[str] = ()) -> object:
    """A setup marked as by mail. Remote weapons need the master's leave, or the scenario's (match-4).

    Any steps `by_hand` replace those that the scenario hands to the master (base-15).
    """
    changes: dict[str, object] = {"mail": True, "remotes": True} if remotes else {"mail": True}
    if by_hand:
        changes["by_hand"] = list(by_hand)
    if isinstance(setup, str):
        setup = {"scenario": setup}
    if isinstance(setup, Mapping):
        setup = {key: value for key, value in setup.items() if _plain(key) not in changes} | changes
    return setup


def _plain(key: object) -> str:
    return re.sub("[ -]", "_", fold(str(key)))


def rules_by_mail(setup: object, remotes: bool, by_hand: Sequence[str] = ()) -> AnyRules:
    return rules_for(GAME, setup_by_mail(setup, remotes, by_hand))


def skip(match: TableMatch, seat: str) -> None:
    """Give a seat's harmless order, as when a deadline passes (table-11)."""
    if (request := match.request(seat)) is None or match.awaits_dice:
        raise OrderError(
            Technical(
                Message("No answer is awaited from seat {seat}.", seat=seat),
                Message("No answer is awaited from that player."),
            ),
            field="seat",
        )
    match.note(DeadlinePassed(seat, "harmless", audience=audience_of(seat, request)))
    match.submit(seat, match.rules.harmless_order(match.state, seat))


def roll_on(match: TableMatch, table: str, modifier: int) -> Message:
    """Roll on one of the rules file's tables (base-16), and say what came of it."""
    seen = len(match.events(MASTER))
    match.act(MASTER, {"roll": {"table": table, "modifier": modifier}})
    result = next(event for event in match.events(MASTER, seen) if event["kind"] == "table_rolled")
    return narrate(match.rules, match.state, result, MASTER).text


def take_back(match: TableMatch, reason: str, new_dice: bool) -> None:
    """Undo the last ruling, which stays open until the next orders resolve (table-2, table-3)."""
    if not (steps := match.open_steps()):
        raise OrderError(Message("No ruling is open to be taken back."), rule="table-2")
    match.note(Corrected((MASTER,), (MASTER,), required_reason(reason)))
    match.correct(Correction(steps[0], new_dice), keep_orders=False)
