"""Forming a bond, letting one go, and saying who in the room is meant by one (dream-9)."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.characters import MOST_BONDS
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import Bond
from tachiai.games.dream.rules.events import BondChanged, BondLinked
from tachiai.games.dream.rules.referee.boosts import hand_over_mark, partner_in
from tachiai.games.dream.rules.referee.name_changes import relink
from tachiai.games.dream.rules.referee.room_writer import Play, sheet_audience
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


def change_bond(play: Play, seat: str, act: Bond) -> None:
    figure = lookups.own_figure(play, seat, act.character)
    if act.link is not None:
        _link(play, figure, act.to, lookups.named_figure(play, act.link, "link"))
        return
    sheet, other = play.sheet(figure), partner_in(play, act.to)
    kept = tuple(bond for bond in sheet.bonds if partner_in(play, bond).id != other.id)
    bonds = kept if act.remove else (*kept, act.to)
    if len(bonds) > MOST_BONDS:
        raise OrderError(Message("A character has up to {limit} bonds.", limit=MOST_BONDS), field="to")
    play.change_figure(figure.id, sheet=replace(sheet, bonds=bonds))
    play.log(BondChanged(play.name(figure.id), act.to, not act.remove, audience=sheet_audience(figure)))


def _link(play: Play, figure: Figure, bond: str, other: Figure) -> None:
    """The name is rewritten and the feeling stays. A check that was made under the old name goes with it."""
    sheet, absent = play.sheet(figure), partner_in(play, bond)
    if bond not in sheet.bonds or absent.is_present:
        raise OrderError(Message("That bond is no longer waiting to be linked."), field="to")
    if other.id == figure.id:
        raise OrderError(Message("A bond is with somebody else."), field="link")
    relink(play, figure.id, bond, play.name(other.id), absent.feeling, "link")
    hand_over_mark(play, absent.name, other.id)
    play.log(BondLinked(play.name(figure.id), absent.name, play.name(other.id), audience=sheet_audience(figure)))
