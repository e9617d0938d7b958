"""Why a blow landed or was stopped, from the two moves, the two final pages and the damage that the log holds.

A book has only its tables. So a blow is called blocked or dodged only where a move and its page both have the standard
numbers for that, and otherwise the page's own title is given.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tachiai.core.events import Data, Viewer
from tachiai.games.gamebook.content import standard_roles as roles
from tachiai.games.gamebook.narration.events import EVENTS
from tachiai.games.gamebook.narration.move_names import full_name_for
from tachiai.games.gamebook.rules import events
from tachiai.games.gamebook.rules.closed_books import page_title
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.text import Message

TELLING_KINDS = ("page_turned", "diverted", "redirected", "blow_landed", "score_ignored")


class Outcome(Struct):
    """How one fighter came out of an exchange with one opponent."""

    seat: str
    move: int
    page: int
    place: int
    """Of the event that gave the page."""
    damage: int | None = None
    is_ignored: bool = False


def reasons_in(setup: Setup, step: Sequence[Data], viewer: Viewer) -> dict[int, list[Message]]:
    """The reasons for one step's events, each under the place of the event that it follows."""
    outcomes, reasons = _outcomes(step), {}
    for (seat, opponent), one in outcomes.items():
        other = outcomes[opponent, seat]
        # Eight fighters make 28 pairs, so the others' misses are left out.
        is_of_interest = setup.is_one_on_one or viewer in (seat, opponent) or one.damage or other.damage
        if one.place > other.place and is_of_interest:
            reasons[one.place] = list(_of_a_pair(setup, other, one, viewer))
    return reasons


def _outcomes(step: Sequence[Data]) -> dict[tuple[str, str], Outcome]:
    outcomes = {}
    for place, stored in enumerate(step):
        match EVENTS.read(stored) if stored.get("kind") in TELLING_KINDS else None:
            case events.PageTurned(seat, opponent, move=move, page=page):
                outcomes[seat, opponent] = Outcome(seat, move, page, place)
            case events.Diverted(seat, opponent, page=page) | events.Redirected(seat, opponent, page=page):
                outcomes[seat, opponent].page, outcomes[seat, opponent].place = page, place
            case events.BlowLanded(seat, by, damage=damage):
                outcomes[seat, by].damage = damage
            case events.ScoreIgnored(seat, by):
                outcomes[seat, by].is_ignored = True
    return outcomes


def _of_a_pair(setup: Setup, one: Outcome, other: Outcome, viewer: Viewer) -> Iterator[Message]:
    def move_of(side: Outcome) -> Message:
        name = full_name_for(setup.entrants[side.seat], side.move, viewer)
        return Message("{name}'s {move}", name=setup.name_of(side.seat), move=name)

    if one.damage and other.damage:
        yield Message("Neither {blow} nor {reply} stops the other: both land.", blow=move_of(one), reply=move_of(other))
        return
    for striker, victim in ((one, other), (other, one)):
        if reason := _of_a_blow(striker, victim):
            title = page_title(setup.entrants[victim.seat], victim.page, viewer)
            values = {"blow": move_of(striker), "reply": move_of(victim), "name": setup.name_of(victim.seat)}
            yield Message(reason.template, title=title, **values)


def _of_a_blow(striker: Outcome, victim: Outcome) -> Message | None:
    if victim.damage:
        return _why_it_wounds(striker, victim)
    if striker.move in roles.NOT_BLOWS or victim.is_ignored:
        return None
    if victim.damage == 0:
        return Message("{blow} finds {name} on “{title}”, but the damage comes to nothing.")
    # What beats it has been told as the other blow's reason.
    return None if striker.damage else _why_it_misses(victim)


def _why_it_wounds(striker: Outcome, victim: Outcome) -> Message:
    if victim.page in roles.PARRYING_PAGES | roles.BLOCKING_PAGES:
        return Message("{blow} finds {name} on “{title}”, and is strong enough to wound even so.")
    if victim.move in roles.BLOCKS:
        return Message("{blow} gets past {reply}.")
    if victim.move in roles.EVASIONS:
        return Message("{reply} does not get clear of {blow}.")
    if victim.move not in roles.NOT_BLOWS and striker.damage is None and not striker.is_ignored:
        return Message("{blow} beats {reply}, which does not land.")
    return Message("{reply} does not stop {blow}.")


def _why_it_misses(victim: Outcome) -> Message:
    if victim.move in roles.RETREATS and victim.page in roles.RETREATING_PAGES:
        return Message("{reply} goes out of reach of {blow}.")
    if victim.move in roles.EVASIONS and victim.page in roles.DODGING_PAGES:
        return Message("{reply} avoids {blow}.")
    if victim.move in roles.BLOCKS and victim.page in roles.PARRYING_PAGES | roles.BLOCKING_PAGES:
        return Message("{reply} stops {blow}.")
    return Message("{blow} does not land: it finds {name} on “{title}”, which has no score.")
